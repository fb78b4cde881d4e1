#include "loop/arena.h"

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#define UNCHECKED __attribute__((no_sanitize_address))
enum { RED_ZONE = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define UNCHECKED
enum { RED_ZONE = 0 };
#endif

enum { SMALL = 256, LARGE = 1 << 20, CLASSES = SMALL / 8 + 4 * 24 };

struct header {
    uint32_t room; /* Bytes up to the next header. */
    uint32_t size; /* Bytes that may be used; 0 while free. */
};

struct lo_arena {
    size_t used, capacity;
    size_t floor;           /* Blocks below this offset are sealed. */
    uint32_t free[CLASSES]; /* Per class, the offset of a free block, which holds the next. */
};

static_assert(sizeof(struct lo_arena) + sizeof(struct header) == LO_ARENA_FIRST_BLOCK, "arena.h");

/* Rounds room up to its class: steps of 8 bytes, then four steps per power of two. */
static unsigned size_class(size_t *room)
{
    size_t last = *room - 1;
    if (last < SMALL) {
        *room = (last | 7) + 1;
        return (unsigned)(last / 8);
    }
    unsigned shift = 61 - (unsigned)__builtin_clzll(last);
    *room = ((last >> shift) + 1) << shift;
    return SMALL / 8 + 4 * (shift - 6) + (unsigned)((last >> shift) & 3);
}

static struct header *header_of(const void *block)
{
    return (struct header *)block - 1;
}

UNCHECKED static void poison_around(struct header *header)
{
    ASAN_POISON_MEMORY_REGION(header, sizeof *header + header->room);
    ASAN_UNPOISON_MEMORY_REGION(header + 1, header->size);
}

void lo_arena_expose(struct lo_arena *arena)
{
    ASAN_UNPOISON_MEMORY_REGION(arena, arena->used);
}

UNCHECKED void lo_arena_guard(struct lo_arena *arena)
{
    if (!RED_ZONE)
        return;
    for (size_t at = arena->floor; at < arena->used;) {
        struct header *header = (void *)((char *)arena + at);
        poison_around(header);
        at += sizeof *header + header->room;
    }
}

struct lo_arena *lo_arena_in(void *memory, size_t capacity)
{
    struct lo_arena *arena = memory;
    *arena = (struct lo_arena){.used = sizeof *arena, .capacity = capacity, .floor = sizeof *arena};
    return arena;
}

struct lo_arena *lo_arena_new(size_t capacity)
{
    void *memory = mmap(NULL, capacity, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return memory == MAP_FAILED ? NULL : lo_arena_in(memory, capacity);
}

void lo_arena_delete(struct lo_arena *arena)
{
    if (!arena)
        return;
    lo_arena_clear(arena);
    munmap(arena, arena->capacity);
}

void lo_arena_clear(struct lo_arena *arena)
{
    lo_arena_expose(arena);
    lo_arena_in(arena, arena->capacity);
}

size_t lo_arena_seal(struct lo_arena *arena, size_t unit)
{
    lo_arena_expose(arena);
    memset(arena->free, 0, sizeof arena->free);
    arena->used = (arena->used + unit - 1) / unit * unit;
    arena->floor = arena->used;
    return arena->used;
}

static bool is_sealed(const struct lo_arena *arena, const void *block)
{
    return (const char *)block < (const char *)arena + arena->floor;
}

UNCHECKED void *lo_arena_alloc(struct lo_arena *arena, size_t size)
{
    if (size >= arena->capacity)
        return NULL;
    size_t room = (size ? size : 1) + RED_ZONE;
    uint32_t *first = &arena->free[size_class(&room)];
    struct header *header = (void *)((char *)arena + (*first ? *first : arena->used));
    if (*first)
        *first = header[1].room;
    else if (sizeof *header + room <= arena->capacity - arena->used)
        arena->used += sizeof *header + room;
    else
        return NULL;
    *header = (struct header){(uint32_t)room, (uint32_t)(RED_ZONE ? size : room)};
    poison_around(header);
    return header + 1;
}

UNCHECKED void lo_arena_free(struct lo_arena *arena, void *block)
{
    if (!block || is_sealed(arena, block))
        return;
    struct header *header = header_of(block);
    size_t room = header->room;
    uint32_t *first = &arena->free[size_class(&room)];
    header->size = 0;
    header[1].room = *first;
    *first = (uint32_t)((char *)header - (char *)arena);
    poison_around(header);
}

/* The last block can grow where it is. Else each step of a growing array would leave a hole that
 * the next cannot use, and the array would take three times its size. */
UNCHECKED static bool grow_in_place(struct lo_arena *arena, void *block, size_t size)
{
    struct header *header = header_of(block);
    size_t start = (size_t)((char *)block - (char *)arena);
    size_t room = size + RED_ZONE;
    if (is_sealed(arena, block) || start + header->room != arena->used || size >= arena->capacity)
        return false;
    size_class(&room);
    if (room > arena->capacity - start)
        return false;
    arena->used = start + room;
    *header = (struct header){(uint32_t)room, (uint32_t)(RED_ZONE ? size : room)};
    poison_around(header);
    return true;
}

void *lo_arena_resize(struct lo_arena *arena, void *block, size_t size)
{
    size_t old = lo_arena_block_size(block);
    if (block && size <= old && size >= old / 2)
        return block;
    if (old >= LARGE && size > old && grow_in_place(arena, block, size))
        return block;
    void *moved = lo_arena_alloc(arena, size);
    if (moved && block) {
        memcpy(moved, block, old < size ? old : size);
        lo_arena_free(arena, block);
    }
    return moved;
}

UNCHECKED size_t lo_arena_block_size(const void *block)
{
    return block ? header_of(block)->size : 0;
}

size_t lo_arena_used(const struct lo_arena *arena)
{
    return arena->used;
}

void lo_arena_save(struct lo_arena *arena, void *snapshot)
{
    lo_arena_expose(arena);
    memcpy(snapshot, arena, arena->used);
    lo_arena_guard(arena);
}

void lo_arena_restore(struct lo_arena *arena, const void *snapshot)
{
    lo_arena_expose(arena);
    memcpy(arena, snapshot, ((const struct lo_arena *)snapshot)->used);
    lo_arena_guard(arena);
}
