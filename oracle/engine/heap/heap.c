#include "heap.h"

#include "hot.h"

#include <assert.h>
#include <elf.h>
#include <link.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LINE = 64, /* The unit in which snapshots record changes. */
    PAGES = HEAP_BYTES / HEAP_PAGE,
    VEIL_PAGES = VEILS * VEIL_BYTES / HEAP_PAGE,
    MOST_KEPT_HOT = 256, /* More hot pages would slow the next program more than new faults do. */
    PRIVATE = MAP_PRIVATE | MAP_FIXED | MAP_NORESERVE,
};

struct image_header {
    char build[32]; /* The executable's build id. */
    size_t size, cell_count;
};

struct snapshot {
    size_t used, line_count;
    struct line {
        size_t offset;
        char bytes[LINE];
    } lines[]; /* The rest of the heap follows. */
};

/* There is one heap, at one address, and the signal handler has no other way to it. */
static struct {
    int file;
    struct image_header image;
    struct heap_index image_index, index;
    void (*touched)(const uint8_t *byte, bool again);
    bool any_lifted, lifted[VEIL_PAGES];
    struct sigaction other_handler;
} heap;

size_t heap_base_size;

static void lift_veil(uint8_t *byte)
{
    size_t page = (size_t)(byte - heap_veil(0)) / HEAP_PAGE;
    heap.touched(byte, heap.lifted[page]);
    uint64_t *words = (uint64_t *)(heap_veil(0) + page * HEAP_PAGE), state = page + 1;
    mprotect(words, HEAP_PAGE, PROT_READ | PROT_WRITE);
    for (size_t i = 0; i < HEAP_PAGE / sizeof *words; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        words[i] = state ^ state >> 32;
    }
    mprotect(words, HEAP_PAGE, PROT_READ);
    heap.any_lifted = heap.lifted[page] = true;
}

static void on_fault(int signal, siginfo_t *about, void *context)
{
    (void)context;
    size_t page = (size_t)((char *)about->si_addr - HEAP_START) / HEAP_PAGE;
    if (page >= PAGES && page < PAGES + VEIL_PAGES && heap.touched)
        lift_veil(about->si_addr);
    else if (!hot_note_fault(page)) /* A real fault, which will now happen again. */
        sigaction(signal, &heap.other_handler, NULL);
}

static bool map_zeroes(void *start, size_t size, int rights)
{
    return mmap(start, size, rights, PRIVATE | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
}

static bool reserve(void)
{
    struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_NODEFER}, old;
    sigaction(SIGSEGV, &action, &old);
    if (old.sa_sigaction != on_fault)
        heap.other_handler = old;
    if (heap_base_size)
        lo_arena_expose(HEAP_ARENA);
    heap_base_size = 0;
    return hot_start(0, false) && map_zeroes(HEAP_START, HEAP_BYTES, PROT_READ | PROT_WRITE) &&
           map_zeroes(heap_veil(0), (size_t)VEILS * VEIL_BYTES, PROT_NONE);
}

bool heap_create(void)
{
    return reserve() && lo_arena_in(HEAP_START, HEAP_BYTES);
}

const struct heap_index *heap_index(void)
{
    return &heap.index;
}

static void use_index(struct heap_index index)
{
    if (heap.index.owners != heap.image_index.owners) {
        free(heap.index.owners);
        free(heap.index.cells);
    }
    heap.index = index;
}

bool heap_seal(void (*describe)(struct heap_index *index))
{
    size_t size = lo_arena_seal(HEAP_ARENA, HEAP_PAGE);
    mprotect(HEAP_START, size, PROT_READ | PROT_WRITE);
    heap_base_size = size;
    use_index((struct heap_index){.owners = calloc(size / HEAP_GRAIN, sizeof(uint32_t))});
    if (!heap.index.owners || !map_zeroes(HEAP_PRISTINE, size, PROT_READ | PROT_WRITE))
        return false;
    describe(&heap.index);
    memcpy(HEAP_PRISTINE, HEAP_START, size);
    return hot_start(size, false);
}

static int copy_build_id(struct dl_phdr_info *program, size_t size, void *into)
{
    (void)size;
    for (int i = 0; i < program->dlpi_phnum; i++) {
        const Elf64_Phdr *segment = &program->dlpi_phdr[i];
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        const char *at = (const char *)(program->dlpi_addr + segment->p_vaddr);
        for (const char *end = at + segment->p_memsz; segment->p_type == PT_NOTE && at < end;) {
            const Elf64_Nhdr *note = (const Elf64_Nhdr *)at;
            at += sizeof *note + ((note->n_namesz + 3) & ~3U);
            if (note->n_type == NT_GNU_BUILD_ID && note->n_descsz <= sizeof heap.image.build)
                memcpy(into, at, note->n_descsz);
            at += (note->n_descsz + 3) & ~3U;
        }
    }
    return 1; /* The executable comes first. */
}

static size_t owners_size(size_t base_size)
{
    return base_size / HEAP_GRAIN * sizeof(uint32_t);
}

static bool write_at(int file, const void *bytes, size_t size, size_t offset)
{
    return pwrite(file, bytes, size, (off_t)offset) == (ssize_t)size;
}

/* The header's page, the base, the owners, the cells. */
bool heap_write_image(int file)
{
    struct image_header header = {.size = heap_base_size, .cell_count = heap.index.count};
    dl_iterate_phdr(copy_build_id, header.build);
    size_t owners = HEAP_PAGE + header.size, cells = owners + owners_size(header.size);
    return write_at(file, &header, sizeof header, 0) &&
           write_at(file, HEAP_PRISTINE, header.size, HEAP_PAGE) &&
           write_at(file, heap.index.owners, cells - owners, owners) &&
           write_at(file, heap.index.cells, header.cell_count * sizeof(struct heap_cell), cells);
}

static bool map_base(void)
{
    size_t size = heap.image.size, owners = owners_size(size);
    size_t whole = size + owners + heap.image.cell_count * sizeof(struct heap_cell);
    if (!reserve() ||
        mmap(HEAP_START, size, PROT_READ | PROT_WRITE, PRIVATE, heap.file, HEAP_PAGE) ==
            MAP_FAILED ||
        mmap(HEAP_PRISTINE, whole, PROT_READ, PRIVATE, heap.file, HEAP_PAGE) == MAP_FAILED)
        return false;
    struct heap_index index = {(uint32_t *)(HEAP_PRISTINE + size),
                               (struct heap_cell *)(HEAP_PRISTINE + size + owners),
                               heap.image.cell_count};
    use_index(index);
    heap.image_index = index;
    heap_base_size = size;
    if (heap.any_lifted)
        memset(heap.lifted, 0, sizeof heap.lifted);
    heap.any_lifted = false;
    return hot_start(size, true);
}

bool heap_map_image(int file)
{
    struct image_header header, own = {0};
    struct stat status;
    dl_iterate_phdr(copy_build_id, own.build);
    if (pread(file, &header, sizeof header, 0) != sizeof header || fstat(file, &status) != 0 ||
        memcmp(header.build, own.build, sizeof own.build) != 0 || header.size > HEAP_BYTES ||
        (size_t)status.st_size != HEAP_PAGE + header.size + owners_size(header.size) +
                                      header.cell_count * sizeof(struct heap_cell))
        return false;
    if (heap.image.size)
        close(heap.file);
    heap.file = file;
    heap.image = header;
    return map_base();
}

void heap_rewind(void)
{
    lo_arena_expose(HEAP_ARENA);
    struct hot_pages hot = hot_pages();
    for (size_t i = 0; i < hot.count; i++) {
        size_t offset = (size_t)hot.pages[i] * HEAP_PAGE;
        memcpy(HEAP_START + offset, HEAP_PRISTINE + offset, HEAP_PAGE);
    }
}

void heap_reset(void)
{
    if (heap_base_size == heap.image.size && hot_pages().count <= MOST_KEPT_HOT && !heap.any_lifted)
        heap_rewind();
    else if (!map_base())
        abort(); /* The same call has worked before. */
}

static inline bool line_differs(size_t offset)
{
    const uint64_t *now = (uint64_t *)(HEAP_START + offset),
                   *old = (uint64_t *)(HEAP_PRISTINE + offset);
    uint64_t difference = 0;
    for (size_t i = 0; i < LINE / sizeof *now; i++)
        difference |= now[i] ^ old[i];
    return difference != 0;
}

#define EACH_CHANGED_LINE(offset)                                                                  \
    struct hot_pages hot = hot_pages();                                                            \
    for (size_t page = 0; page < hot.count; page++)                                                \
        for (size_t(offset) = (size_t)hot.pages[page] * HEAP_PAGE, end = (offset) + HEAP_PAGE;     \
             (offset) < end; (offset) += LINE)                                                     \
            if (line_differs(offset))

void heap_each_change(void (*changed)(void *self, const uint64_t *word, uint64_t old), void *self)
{
    EACH_CHANGED_LINE(offset)
    {
        const uint64_t *now = (uint64_t *)(HEAP_START + offset);
        const uint64_t *old = (uint64_t *)(HEAP_PRISTINE + offset);
        for (size_t i = 0; i < LINE / sizeof *now; i++)
            if (now[i] != old[i])
                changed(self, &now[i], old[i]);
    }
}

size_t heap_snapshot_room(void)
{
    return sizeof(struct snapshot) + hot_pages().count * (HEAP_PAGE / LINE) * sizeof(struct line) +
           lo_arena_used(HEAP_ARENA) - heap_base_size;
}

size_t heap_save(void *into)
{
    struct snapshot *snapshot = into;
    struct line *line = snapshot->lines;
    EACH_CHANGED_LINE(offset)
    {
        line->offset = offset;
        memcpy(line++->bytes, HEAP_START + offset, LINE);
    }
    snapshot->line_count = (size_t)(line - snapshot->lines);
    snapshot->used = lo_arena_used(HEAP_ARENA);
    assert(snapshot->used >= heap_base_size);
    lo_arena_expose(HEAP_ARENA);
    memcpy(line, HEAP_START + heap_base_size, snapshot->used - heap_base_size);
    lo_arena_guard(HEAP_ARENA);
    return (size_t)((char *)line - (char *)into) + snapshot->used - heap_base_size;
}

void heap_restore(const void *from)
{
    const struct snapshot *snapshot = from;
    const struct line *line = snapshot->lines;
    heap_rewind();
    for (; line < snapshot->lines + snapshot->line_count; line++)
        memcpy(HEAP_START + line->offset, line->bytes, LINE);
    memcpy(HEAP_START + heap_base_size, line, snapshot->used - heap_base_size);
    lo_arena_guard(HEAP_ARENA);
}

void heap_on_touch(void (*touched)(const uint8_t *byte, bool again))
{
    heap.touched = touched;
}
