/* Lays an image out so that a program touches few of its pages.
 *
 * Calling a function reads its code and changes the counts of references to it and its names, which
 * lie all over the heap. Each page that is touched costs a fault, and each that is written to costs
 * time in every snapshot. So the library is started several times, always allocating in the same
 * order, and after each a sample program runs while the heap is watched. In the next, the blocks
 * that it has used so far lie side by side. Where a block lies changes no answer. */
#include "heap.h"
#include "internal.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

enum {
    LARGEST_MOVED = 4096, /* Of a larger block, little is used. */
    MOST_BYTES = 64 << 20,
    MOST_USED = 1 << 16,
    MOST_BLOCKS = 16 << 20,
    OPEN_PAGES = 3,   /* One instruction can need this many. */
    MOST_FAULTS = 24, /* Then a page stays open, and the next round finds the rest. */
    WRITE_FAULT = 2,  /* x86: a bit of the fault's error code. */
};

/* A block that the sample has used. Blocks are known by the order of their allocation. */
struct use {
    uint32_t serial, size;
    unsigned first; /* When, counted in the sample's requests. */
    bool written;
    void *place;
};

static struct {
    bool starting;
    uint32_t serial;                          /* Of the last block. */
    uint32_t owners[MOST_BYTES / HEAP_GRAIN]; /* The serial of the block at each grain. */
    uint16_t sizes[MOST_BLOCKS];              /* By serial. */
    uint16_t use_of[MOST_BLOCKS];             /* By serial: a place in `uses`, or 0. */
    struct use uses[MOST_USED];
    size_t use_count;
    size_t written_end, read_end; /* Of the blocks that lie side by side. */
    uint8_t faults[MOST_BYTES / HEAP_PAGE];
    size_t open[OPEN_PAGES], opened; /* A ring of page numbers. */
    struct sigaction usual;
} *placement;

bool placement_active(void)
{
    return placement && placement->starting;
}

static int by_use(const void *a, const void *b)
{
    const struct use *first = a, *second = b;
    if (first->written != second->written)
        return first->written ? -1 : 1;
    if (first->first != second->first)
        return first->first < second->first ? -1 : 1;
    return first->serial < second->serial ? -1 : 1;
}

static void reserve_places(void)
{
    qsort(placement->uses + 1, placement->use_count, sizeof(struct use), by_use);
    placement->written_end = placement->read_end = lo_arena_used(HEAP_ARENA);
    for (size_t i = 1; i <= placement->use_count; i++) {
        struct use *use = &placement->uses[i];
        placement->use_of[use->serial] = (uint16_t)i;
        use->place = lo_arena_alloc(HEAP_ARENA, use->size);
        placement->read_end = lo_arena_used(HEAP_ARENA);
        placement->written_end = use->written ? placement->read_end : placement->written_end;
    }
}

static void *place(size_t size)
{
    if (placement->serial++ == 0)
        reserve_places();
    uint32_t serial =
        placement->serial < MOST_BLOCKS && size <= LARGEST_MOVED ? placement->serial : 0;
    const struct use *use = &placement->uses[placement->use_of[serial]];
    char *block = use->place && use->size == size ? use->place : lo_arena_alloc(HEAP_ARENA, size);
    size_t start = (size_t)(block - HEAP_START), end = start + lo_arena_block_size(block);
    placement->sizes[serial] = (uint16_t)size;
    for (size_t grain = start / HEAP_GRAIN; grain * HEAP_GRAIN < end && end <= MOST_BYTES; grain++)
        placement->owners[grain] = serial;
    return block;
}

void *placement_resize(void *block, size_t size)
{
    size_t old = lo_arena_block_size(block);
    void *moved = place(size);
    if (moved && block) {
        memcpy(moved, block, old < size ? old : size);
        lo_arena_free(HEAP_ARENA, block);
    }
    return moved;
}

bool placement_begin_round(void)
{
    if (placement)
        sigaction(SIGSEGV, &placement->usual, NULL);
    else if (!(placement = calloc(1, sizeof *placement)))
        return false;
    placement->starting = true;
    placement->serial = 0;
    return true;
}

static void note_use(uint32_t serial, bool written)
{
    unsigned now = the_host()->requests;
    if (serial && !placement->use_of[serial] && placement->use_count + 1 < MOST_USED) {
        placement->use_of[serial] = (uint16_t)++placement->use_count;
        placement->uses[placement->use_count] =
            (struct use){.serial = serial, .size = placement->sizes[serial], .first = now};
    }
    struct use *use = &placement->uses[placement->use_of[serial]];
    if (now < use->first || (written && !use->written))
        use->first = now;
    use->written |= written;
}

/* A page of blocks that are known to be used faults only if it might show something new. */
static void close_page(size_t page)
{
    size_t end = (page + 1) * HEAP_PAGE;
    if (page > 0 && end > placement->written_end && placement->faults[page] < MOST_FAULTS)
        mprotect(HEAP_START + page * HEAP_PAGE, HEAP_PAGE,
                 end <= placement->read_end ? PROT_READ : PROT_NONE);
}

static void on_touch(int signal, siginfo_t *about, void *context)
{
    size_t offset = (size_t)((char *)about->si_addr - HEAP_START), page = offset / HEAP_PAGE;
    if (offset >= heap_base_size) {
        placement->usual.sa_sigaction(signal, about, context);
        return;
    }
    bool written = ((ucontext_t *)context)->uc_mcontext.gregs[REG_ERR] & WRITE_FAULT;
    note_use(placement->owners[offset / HEAP_GRAIN], written);
    size_t *oldest = &placement->open[placement->opened++ % OPEN_PAGES];
    close_page(*oldest);
    *oldest = page;
    placement->faults[page]++;
    mprotect(HEAP_START + page * HEAP_PAGE, HEAP_PAGE,
             written ? PROT_READ | PROT_WRITE : PROT_READ);
}

void placement_watch(void)
{
    assert(heap_base_size <= MOST_BYTES);
    placement->starting = false;
    memset(placement->faults, 0, sizeof placement->faults);
    for (size_t page = 0; page < heap_base_size / HEAP_PAGE; page++)
        close_page(page);
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = on_touch, .sa_flags = SA_SIGINFO},
              &placement->usual);
}
