/* The memory of the one engine of a process.
 *
 * The heap lies at a fixed address, so a saved copy, an image, is ready as soon as it is mapped.
 * In its sealed part, the base, a page that is written to becomes hot (hot.c), and only
 * hot pages are ever compared or copied. No block of the base is used again once it is freed.
 *
 * Call order: create, allocate, write an image; or create, allocate and use it as it is. Then map
 * the image, and from there on save, restore, seal and reset in any order. */
#ifndef HEAP_HEAP_H
#define HEAP_HEAP_H

#include "loop/arena.h"

#include <stdbool.h>
#include <stdint.h>

enum { HEAP_BYTES = 512 << 20, HEAP_PAGE = 4096 };

/* Far from all that Linux, the C library and the sanitizers map. */
#define HEAP_START ((char *)0x200000000000)
#define HEAP_ARENA ((struct lo_arena *)HEAP_START)
#define HEAP_PRISTINE (HEAP_START + 2 * (size_t)HEAP_BYTES) /* The base as it was sealed. */

/* Which cell each part of the base belongs to, and what each cell held when it was sealed. */
enum { HEAP_GRAIN = 16 }; /* With a header before each block, no grain holds parts of two. */
struct heap_index {
    uint32_t *owners; /* Per grain: a number in `cells`, or 0. */
    struct heap_cell {
        void *cell;
        uint64_t hash;
    } *cells;
    size_t count;
};

/* An empty heap. False if the address space cannot be had. */
bool heap_create(void);
extern size_t heap_base_size;
const struct heap_index *heap_index(void);

static inline bool heap_in_base(const void *block)
{
    return (size_t)((const char *)block - HEAP_START) < heap_base_size;
}

/* Makes all that is allocated the base. `describe` fills in the index, whose cells it allocates. */
bool heap_seal(void (*describe)(struct heap_index *index));
/* Of a sealed heap. An image fits only the executable that wrote it. */
bool heap_write_image(int file);
/* Keeps the file. False if it is not an image that fits. */
bool heap_map_image(int file);
/* Goes back to the image; to the base. */
void heap_reset(void);
void heap_rewind(void);

/* Calls `changed` on each word of the base that differs from what was sealed. */
void heap_each_change(void (*changed)(void *self, const uint64_t *word, uint64_t old), void *self);

/* A snapshot holds what differs from the base, and is of use until that changes. */
size_t heap_snapshot_room(void);
size_t heap_save(void *into);
void heap_restore(const void *from);

/* placement.c. A round: begin, start the library, watch, run once. The last stops after the start.
 * While a start is active, its blocks come from placement_resize. Nothing can be restored while it
 * watches. */
bool placement_begin_round(void);
void placement_watch(void);
bool placement_active(void);
void *placement_resize(void *block, size_t size);

/* Bytes that stand for unknown ones lie outside the heap and cannot be read unnoticed. */
enum veil { VEIL_CHANCE, VEIL_UNKNOWABLE, VEILS };
enum { VEIL_BYTES = 16 << 20 };

static inline uint8_t *heap_veil(enum veil veil)
{
    return (uint8_t *)HEAP_START + HEAP_BYTES + (size_t)veil * VEIL_BYTES;
}

/* `touched` is called from a signal handler, and may leave it by longjmp. If it returns, the page
 * shows arbitrary bytes until the next reset. */
void heap_on_touch(void (*touched)(const uint8_t *byte, bool again));

#endif
