/* A walk over the heap that hashes what a program could ever tell apart, and nothing else.
 *
 * A cell of the base is known by its address. Any other gets a number when the walk first meets it,
 * so two heaps that differ only in where things were allocated give one hash. */
#ifndef HEAP_WALK_H
#define HEAP_WALK_H

#include "heap.h"
#include "internal.h"

/* A growing array outside the heap. */
struct list {
    void *items;
    size_t count, room;
};

/* The new last item. */
void *list_add(struct list *list, size_t size);

struct walk {
    struct engine *engine;
    struct engine_hash hash;
    size_t work;
    /* Hash one cell alone: what it refers to is neither numbered nor walked. */
    bool shallow;
    /* While sealing: the index, in which each block that is met is given to `owner`. */
    struct heap_index *index;
    uint32_t owner;
    /* Readings after this one count by their age, and earlier ones by their id. 0 for neither. */
    uint32_t recent_after;
};

static inline void hash_word(struct engine_hash *hash, uint64_t word)
{
    __uint128_t low = (__uint128_t)(hash->low ^ word) * 0x9E3779B97F4A7C15U;
    __uint128_t high = (__uint128_t)(hash->high + word) * 0xD6E8FEB86659FD93U;
    hash->low = ((uint64_t)low ^ (uint64_t)(high >> 64)) + 1;
    hash->high = (uint64_t)high ^ (uint64_t)(low >> 64);
}

static inline void walk_word(struct walk *walk, uint64_t word)
{
    hash_word(&walk->hash, word);
}

/* The strings of a tagged template are frozen arrays among the constants of its code, which are not
 * walked. So one is within reach even if it is never met, and only its address tells it from
 * another with the same text. */
static inline bool may_be_template(const struct qjs_object *object)
{
    return object && object->cell.class_id == QJS_Array && !(object->cell.flags & QJS_EXTENSIBLE);
}

/* fingerprint.c */
/* Hashes the identity of a cell, or of anything else that has one. True the first time. */
bool walk_identity(struct walk *walk, const void *thing);
/* The same, and sees that the cell's content is walked. It may be null. */
void walk_cell(struct walk *walk, const void *cell);
/* The entry counts only once its key has been met, since nothing else can reach it. */
void walk_weak_entry(struct walk *walk, const struct qjs_entry *entry);
void walk_reading(struct walk *walk, uint32_t id);
/* Makes the hash equal to no other. */
void walk_unique(struct walk *walk);

/* cells.c */
void walk_value(struct walk *walk, JSValueConst value);
void walk_content(struct walk *walk, const struct qjs_cell *cell);
void walk_frame(struct walk *walk, const struct qjs_frame *frame);

#endif
