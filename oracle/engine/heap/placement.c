/* Lays an image out so that a program writes to few of its pages.
 *
 * Calling a function changes the counts of references to it, its code and its names, which lie all
 * over the heap; and each page that is written to costs a fault, and time in every snapshot. So the
 * library is started twice. After the first time a sample program runs, one write at a time. The
 * second time, which allocates in the same order, the blocks that it wrote to are put side by side.
 * Where a block lies changes no answer. */
#include "heap.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

enum {
    LARGEST_MOVED = 512, /* Of a larger block, little is written. */
    WORD = 8,
    MOST_BYTES = 64 << 20,
    MOST_BLOCKS = 16 << 20,
    TRAP_FLAG = 0x100, /* x86: trap after the next instruction. */
};

enum stage { PLAIN, RECORDING, WATCHING, PLACING };

static struct {
    enum stage stage;
    uint32_t serial;   /* Of the last block. */
    uint32_t *owners;  /* For each word of the heap, the serial of its block. */
    uint8_t *written;  /* For each serial. */
    size_t open_count; /* Pages that are writable for one instruction. */
    char *open[4];
    struct sigaction usual;
    struct lo_arena *near;
} placement;

bool placement_active(void)
{
    return placement.stage == RECORDING || placement.stage == PLACING;
}

void *placement_alloc(size_t size)
{
    uint32_t serial =
        ++placement.serial < MOST_BLOCKS && size <= LARGEST_MOVED ? placement.serial : 0;
    if (placement.stage == PLACING && !placement.near) {
        size_t room = HEAP_PAGE;
        for (size_t word = 1; word < MOST_BYTES / WORD; word++)
            if (placement.written[placement.owners[word]]) /* A block's first word has a header. */
                room += placement.owners[word] == placement.owners[word - 1] ? WORD : 2 * WORD;
        placement.near = lo_arena_in(lo_arena_alloc(HEAP_ARENA, room), room);
    }
    char *block = placement.written[serial] ? lo_arena_alloc(placement.near, size) : NULL;
    block = block ? block : lo_arena_alloc(HEAP_ARENA, size);
    size_t start = (size_t)(block - HEAP_START), end = start + lo_arena_block_size(block);
    for (size_t at = start; placement.stage == RECORDING && at < end && end <= MOST_BYTES;
         at += WORD)
        placement.owners[at / WORD] = serial;
    return block;
}

bool placement_record(void)
{
    placement.stage = RECORDING;
    placement.owners = calloc(MOST_BYTES / WORD, sizeof *placement.owners);
    placement.written = calloc(MOST_BLOCKS, 1);
    return placement.owners && placement.written;
}

static void on_write(int signal, siginfo_t *about, void *context)
{
    size_t offset = (size_t)((char *)about->si_addr - HEAP_START);
    if (offset >= heap_base_size() || offset >= MOST_BYTES || placement.open_count == 4) {
        placement.usual.sa_sigaction(signal, about, context);
        return;
    }
    placement.written[placement.owners[offset / WORD]] = placement.owners[offset / WORD] != 0;
    char *page = placement.open[placement.open_count++] =
        HEAP_START + offset / HEAP_PAGE * HEAP_PAGE;
    mprotect(page, HEAP_PAGE, PROT_READ | PROT_WRITE);
    ((ucontext_t *)context)->uc_mcontext.gregs[REG_EFL] |= TRAP_FLAG;
}

static void on_written(int signal, siginfo_t *about, void *context)
{
    (void)signal, (void)about;
    while (placement.open_count > 0)
        mprotect(placement.open[--placement.open_count], HEAP_PAGE, PROT_READ);
    ((ucontext_t *)context)->uc_mcontext.gregs[REG_EFL] &= ~TRAP_FLAG;
}

void placement_watch(void)
{
    placement.stage = WATCHING;
    mprotect(HEAP_START, heap_base_size(), PROT_READ);
    /* The arena's own fields and the engine are written to all the time. */
    mprotect(HEAP_START, HEAP_PAGE, PROT_READ | PROT_WRITE);
    sigaction(SIGTRAP, &(struct sigaction){.sa_sigaction = on_written, .sa_flags = SA_SIGINFO},
              NULL);
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = on_write, .sa_flags = SA_SIGINFO},
              &placement.usual);
}

void placement_apply(void)
{
    sigaction(SIGSEGV, &placement.usual, NULL);
    placement.stage = PLACING;
    placement.serial = 0;
}
