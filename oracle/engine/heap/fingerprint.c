/* The fingerprint of a heap: a hash of the cells of the base that have changed, and of all the new
 * cells that they lead to. It takes time in proportion to those and to the hot pages. */
#include "walk.h"

#include <stdlib.h>
#include <string.h>

struct slot {
    const void *thing;
    uint32_t walk, number;
};

struct weak_entry {
    uint64_t map, key; /* Their identities; the key's is 0 until it has been met. */
    const struct qjs_entry *entry;
};

/* Room that every walk uses again. */
static struct {
    struct slot *slots; /* A hash table of the things that have a number. */
    size_t slot_count;
    uint32_t walk, numbered;
    uint64_t map, uniques;
    struct list queue, weak, changed, readings;
} room;

void *list_add(struct list *list, size_t size)
{
    if (list->count == list->room) {
        list->room = 2 * list->room + 64;
        void *items = realloc(list->items, list->room * size);
        if (!items)
            abort();
        list->items = items;
    }
    return (char *)list->items + list->count++ * size;
}

static struct slot *slot_of(const void *thing)
{
    size_t at = ((uintptr_t)thing * 0x9E3779B97F4A7C15U) >> 32;
    for (;; at++) {
        struct slot *slot = &room.slots[at & (room.slot_count - 1)];
        if (slot->walk != room.walk || slot->thing == thing)
            return slot;
    }
}

static void grow_slots(void)
{
    struct slot *old = room.slots;
    size_t count = room.slot_count;
    room.slot_count = count ? 4 * count : 512;
    room.slots = calloc(room.slot_count, sizeof *old);
    if (!room.slots)
        abort();
    for (size_t i = 0; old && i < count; i++)
        if (old[i].walk == room.walk)
            *slot_of(old[i].thing) = old[i];
    free(old);
}

/* 0 for a new thing that has not been met. */
static uint64_t identity_of(const void *thing)
{
    if (heap_in_base(thing))
        return (uintptr_t)thing;
    const struct slot *slot = slot_of(thing);
    return slot->walk == room.walk ? slot->number : 0;
}

bool walk_identity(struct walk *walk, const void *thing)
{
    if (!thing || heap_in_base(thing) || walk->shallow) {
        walk_word(walk, (uintptr_t)thing);
        return false;
    }
    if (2 * (size_t)room.numbered >= room.slot_count)
        grow_slots();
    struct slot *slot = slot_of(thing);
    bool first = slot->walk != room.walk;
    if (first)
        *slot = (struct slot){thing, room.walk, ++room.numbered};
    walk_word(walk, slot->number);
    return first;
}

void walk_cell(struct walk *walk, const void *cell)
{
    if (walk_identity(walk, cell))
        *(const void **)list_add(&room.queue, sizeof cell) = cell;
}

void walk_unique(struct walk *walk)
{
    walk_word(walk, ++room.uniques);
}

void walk_weak_entry(struct walk *walk, const struct qjs_entry *entry)
{
    if (*(const int *)JS_VALUE_GET_PTR(entry->key) == 0) /* The key has been freed. */
        return;
    if (walk->shallow) {
        walk_value(walk, entry->key);
        walk_value(walk, entry->value);
    } else {
        if (may_be_template(qjs_object_of(entry->key)))
            walk_value(walk, entry->key);
        *(struct weak_entry *)list_add(&room.weak, sizeof(struct weak_entry)) =
            (struct weak_entry){.map = room.map, .entry = entry};
    }
}

void walk_reading(struct walk *walk, uint32_t id)
{
    const struct engine *engine = walk->engine;
    if (id <= engine->sealed_readings || walk->recent_after) {
        bool recent = walk->recent_after && id > walk->recent_after;
        walk_word(walk, recent ? ~(uint64_t)(engine->readings - id) : (uint64_t)id << 32);
        return;
    }
    const uint32_t *known = room.readings.items;
    size_t place = 0;
    while (place < room.readings.count && known[place] != id)
        place++;
    if (place == room.readings.count)
        *(uint32_t *)list_add(&room.readings, sizeof id) = id;
    walk->work += place / 16;
    walk_word(walk, place);
}

static int by_identities(const void *a, const void *b)
{
    const struct weak_entry *first = a, *second = b;
    if (first->key != second->key)
        return first->key < second->key ? -1 : 1;
    return first->map < second->map ? -1 : 1;
}

/* Walks the weak entries whose keys have been met, in an order that does not depend on when they
 * were added. False if there were none. */
static bool walk_weak_entries(struct walk *walk)
{
    struct weak_entry *entries = room.weak.items;
    for (size_t i = 0; i < room.weak.count; i++)
        entries[i].key = identity_of(JS_VALUE_GET_PTR(entries[i].entry->key));
    if (room.weak.count > 1)
        qsort(entries, room.weak.count, sizeof *entries, by_identities);
    size_t all = room.weak.count;
    room.weak.count = 0;
    for (size_t i = 0; i < all; i++) {
        room.weak.count += entries[i].key == 0;
        if (entries[i].key) {
            walk_word(walk, entries[i].map);
            walk_word(walk, entries[i].key);
            walk_value(walk, entries[i].entry->value);
        }
    }
    return room.weak.count < all;
}

static void walk_queue(struct walk *walk)
{
    size_t next = 0;
    do
        for (; next < room.queue.count; next++) {
            const struct qjs_cell *cell = ((const void **)room.queue.items)[next];
            room.map = identity_of(cell);
            walk_content(walk, cell);
        }
    while (walk_weak_entries(walk));
}

static uint64_t shallow_hash(struct walk walk, const struct qjs_cell *cell)
{
    walk.shallow = true;
    walk.hash = (struct engine_hash){0};
    walk_content(&walk, cell);
    return walk.hash.low;
}

/* A cell's count of references and its links for the collector are no part of its content. */
static void note_change(void *self, const uint64_t *word, uint64_t old)
{
    const struct heap_index *index = self;
    uint32_t owner = index->owners[(size_t)((const char *)word - HEAP_START) / HEAP_GRAIN];
    size_t offset = owner ? (size_t)((const char *)word - (char *)index->cells[owner].cell) : 0;
    if (!owner || (offset < sizeof(struct qjs_cell) && (offset > 0 || (*word ^ old) >> 32 == 0)))
        return;
    if (!room.changed.count || ((uint32_t *)room.changed.items)[room.changed.count - 1] != owner)
        *(uint32_t *)list_add(&room.changed, sizeof owner) = owner;
}

static int ascending(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

static void queue_changed_cells(struct walk *walk)
{
    const struct heap_index *index = heap_index();
    heap_each_change(note_change, (void *)index);
    uint32_t *owners = room.changed.items;
    if (room.changed.count > 1)
        qsort(owners, room.changed.count, sizeof *owners, ascending);
    for (size_t i = 0; i < room.changed.count; i++) {
        const struct heap_cell *sealed = &index->cells[owners[i]];
        const struct qjs_cell *cell = sealed->cell;
        if ((i > 0 && owners[i] == owners[i - 1]) || cell->references == 0 ||
            shallow_hash(*walk, cell) == sealed->hash)
            continue;
        walk_word(walk, owners[i]);
        *(const void **)list_add(&room.queue, sizeof(void *)) = cell;
    }
}

static void walk_roots(struct walk *walk)
{
    struct engine *engine = walk->engine;
    room.walk++;
    room.numbered = 0;
    room.queue.count = room.weak.count = room.changed.count = room.readings.count = 0;
    if (!room.slots)
        grow_slots();
    queue_changed_cells(walk);
    walk_word(walk, engine->changes);
    walk_word(walk, engine->awaits_wake_up * 2U + engine->loaded_library);
    for (size_t i = 0; i < sizeof engine->callbacks / sizeof *engine->callbacks; i++)
        walk_value(walk, engine->callbacks[i]);
    QJS_EACH(link, &runtime_of(engine)->jobs)
    {
        const struct qjs_job *job = (const struct qjs_job *)link;
        walk_word(walk, (uintptr_t)job->function);
        for (int i = 0; i < job->count; i++)
            walk_value(walk, job->arguments[i]);
    }
    QJS_EACH(link, &((struct qjs_context *)engine->context)->modules)
    walk_cell(walk, (const char *)link - offsetof(struct qjs_module, link));
}

struct engine_fingerprint engine_fingerprint(struct engine *engine)
{
    struct walk walk = {.engine = engine};
    walk_roots(&walk);
    walk_queue(&walk);
    return (struct engine_fingerprint){.hash = walk.hash,
                                       .work = walk.work,
                                       .sealed_readings = engine->sealed_readings,
                                       .readings = room.readings.items,
                                       .reading_count = room.readings.count};
}

/* The operands of a running frame are out of reach, so every new object stands in for them. */
struct engine_hash running_fingerprint(struct engine *engine, uint32_t recent_after)
{
    struct walk walk = {.engine = engine, .recent_after = recent_after};
    struct qjs_runtime *runtime = runtime_of(engine);
    bool collected = runtime->collect_at != engine->first_collection; /* That reorders the list. */
    walk_roots(&walk);
    for (const struct qjs_frame *frame = runtime->frame; frame; frame = frame->caller)
        walk_frame(&walk, frame);
    for (struct qjs_link *link = runtime->cells.previous;
         link != &runtime->cells && (collected || !heap_in_base(link)); link = link->previous)
        if (qjs_cell_of(link)->type == QJS_CELL_OBJECT && !heap_in_base(link))
            walk_cell(&walk, qjs_cell_of(link));
    walk_queue(&walk);
    return walk.hash;
}

void describe_base(struct heap_index *index)
{
    struct walk walk = {.engine = the_engine(), .index = index};
    struct list cells = {0};
    *(struct heap_cell *)list_add(&cells, sizeof(struct heap_cell)) = (struct heap_cell){0};
    QJS_EACH(link, &runtime_of(walk.engine)->cells)
    {
        struct qjs_cell *cell = qjs_cell_of(link);
        if (cell->type == QJS_CELL_SHAPE || cell->type == QJS_CELL_CODE ||
            cell->type == QJS_CELL_CONTEXT)
            continue;
        walk.owner = (uint32_t)cells.count;
        *(struct heap_cell *)list_add(&cells, sizeof(struct heap_cell)) =
            (struct heap_cell){cell, shallow_hash(walk, cell)};
    }
    index->cells = cells.items;
    index->count = cells.count;
}
