/* An allocator whose whole state is one span of memory, so that a copy of the span is a snapshot.
 * A snapshot can be restored only into the arena that it came from: pointers stay as they are.
 *
 * Allocating and freeing take constant time. Under ASan, freed blocks and the bytes around live
 * ones are poisoned, after a restore too. */
#ifndef LOOP_ARENA_H
#define LOOP_ARENA_H

#include <stddef.h>

struct lo_arena;

enum { LO_ARENA_FIRST_BLOCK = 544 }; /* Its offset from the start of the arena. */

/* Reserves up to 2 GiB of address space; pages cost memory only once used. Null on failure. */
struct lo_arena *lo_arena_new(size_t capacity);
void lo_arena_delete(struct lo_arena *arena);
/* An arena in memory that the caller has mapped, and unmaps. */
struct lo_arena *lo_arena_in(void *memory, size_t capacity);
/* Frees every block. */
void lo_arena_clear(struct lo_arena *arena);
/* The memory of the blocks so far is never handed out again. Returns its size, which is rounded up
 * to a multiple of `unit`. */
size_t lo_arena_seal(struct lo_arena *arena, size_t unit);

/* Aligned to 8 bytes and not zeroed. Null when the arena is full. */
void *lo_arena_alloc(struct lo_arena *arena, size_t size);
void *lo_arena_resize(struct lo_arena *arena, void *block, size_t size);
void lo_arena_free(struct lo_arena *arena, void *block);
size_t lo_arena_block_size(const void *block);

/* The size of a snapshot, a multiple of 8. */
size_t lo_arena_used(const struct lo_arena *arena);
void lo_arena_save(struct lo_arena *arena, void *snapshot);
void lo_arena_restore(struct lo_arena *arena, const void *snapshot);
/* For ASan, before and after copying the arena's memory in some other way. */
void lo_arena_expose(struct lo_arena *arena);
void lo_arena_guard(struct lo_arena *arena);

#endif
