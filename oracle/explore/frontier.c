#include "frontier.h"

#include <string.h>

struct seen {
    struct seen *same_bucket;
    struct state *pending;
    const struct vertex *at;
    uint64_t hash;
    size_t count;
    double bounds[];
};

static struct seen **bucket(const struct frontier *frontier, const struct vertex *at, uint64_t hash)
{
    uint64_t mixed = (hash ^ (uintptr_t)at) * 0x9E3779B97F4A7C15U;
    return &frontier->buckets[(mixed >> 32) & (frontier->bucket_count - 1)];
}

static void insert(struct frontier *frontier, struct seen *seen)
{
    struct seen **first = bucket(frontier, seen->at, seen->hash);
    seen->same_bucket = *first;
    *first = seen;
}

static bool make_room(struct frontier *frontier)
{
    if (frontier->height == frontier->room) {
        frontier->room = 2 * frontier->room + 16;
        frontier->stack = (struct vertex **)lo_arena_resize(
            frontier->arena, (void *)frontier->stack, frontier->room * sizeof(void *));
    }
    if (frontier->seen_count == frontier->bucket_count) {
        struct seen **old = frontier->buckets;
        size_t count = frontier->bucket_count;
        frontier->bucket_count = count ? 4 * count : 32;
        size_t size = frontier->bucket_count * sizeof(void *);
        if (!(frontier->buckets = (struct seen **)lo_arena_alloc(frontier->arena, size)))
            return false;
        memset((void *)frontier->buckets, 0, size);
        for (size_t i = 0; i < count; i++)
            for (struct seen *seen = old[i], *next; seen; seen = next) {
                next = seen->same_bucket;
                insert(frontier, seen);
            }
        lo_arena_free(frontier->arena, (void *)old);
    }
    return frontier->stack != NULL;
}

static bool includes(const double *wide, const double *narrow, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (wide[i] < narrow[i])
            return false;
    return true;
}

/* Forgets the states that the new one includes. False if one of them includes it. */
static bool is_new(struct frontier *frontier, const struct vertex *at, struct lo_signature new)
{
    for (struct seen **link = bucket(frontier, at, new.hash), *old; (old = *link);) {
        bool alike = old->at == at && old->hash == new.hash && old->count == new.count;
        if (alike && includes(old->bounds, new.bounds, new.count))
            return false;
        if (alike && includes(new.bounds, old->bounds, new.count)) {
            if (old->pending)
                old->pending->seen = NULL;
            *link = old->same_bucket;
            frontier->seen_count--;
            lo_arena_free(frontier->arena, old);
        } else {
            link = &old->same_bucket;
        }
    }
    return true;
}

void frontier_push(struct frontier *frontier, struct state *state)
{
    state->next = frontier->top;
    frontier->top = state;
}

bool frontier_add(struct frontier *frontier, struct lo_model *model, struct vertex *at,
                  struct lo_signature signature, const struct trail *trail)
{
    if (!make_room(frontier))
        return false;
    if (!is_new(frontier, at, signature))
        return true;
    size_t bytes = signature.count * sizeof(double);
    struct seen *seen = lo_arena_alloc(frontier->arena, sizeof *seen + bytes);
    struct state *state = lo_arena_alloc(frontier->arena, sizeof *state + lo_model_size(model));
    if (!seen || !state)
        return false;
    *seen = (struct seen){NULL, state, at, signature.hash, signature.count};
    if (bytes)
        memcpy(seen->bounds, signature.bounds, bytes);
    insert(frontier, seen);
    frontier->seen_count++;
    *state = (struct state){.at = at, .seen = seen, .lap = frontier->lap, .trail = trail};
    lo_model_save(model, state->snapshot);

    if (frontier->deep) {
        frontier_push(frontier, state);
        return true;
    }
    if (at->round != frontier->round)
        at->pending = NULL;
    at->round = frontier->round;
    if (at->pending) {
        at->last_pending->next = state;
    } else {
        at->pending = state;
        if (!frontier->settled || frontier->stack[frontier->settled - 1] != at)
            frontier->stack[frontier->height++] = at;
    }
    at->last_pending = state;
    return true;
}

/* Puts the newly reached vertices in the order to take them: the shallowest on top, and of equals
 * the first found. */
static void settle(struct frontier *frontier)
{
    struct vertex **fresh = frontier->stack + frontier->settled;
    size_t count = frontier->height - frontier->settled;
    for (size_t i = 0; i < count / 2; i++) {
        struct vertex *swapped = fresh[i];
        fresh[i] = fresh[count - 1 - i];
        fresh[count - 1 - i] = swapped;
    }
    for (size_t i = 1; i < count; i++)
        for (size_t k = i; k > 0 && fresh[k - 1]->depth < fresh[k]->depth; k--) {
            struct vertex *swapped = fresh[k];
            fresh[k] = fresh[k - 1];
            fresh[k - 1] = swapped;
        }
    frontier->settled = frontier->height;
}

/* A step can pass several vertices. States that wait at a near ancestor may yet join this one. */
static struct vertex *first_on_the_way(const struct frontier *frontier, struct vertex *at)
{
    struct vertex *above = at->parent;
    for (int near = 8; above && near > 0; near--, above = above->parent)
        if (above->round == frontier->round && above->pending) {
            at = above;
            near = 8;
        }
    return at;
}

static struct state *take_by_vertex(struct frontier *frontier)
{
    if (!frontier->settled || !frontier->stack[frontier->settled - 1]->pending)
        settle(frontier);
    while (frontier->settled && !frontier->stack[frontier->settled - 1]->pending)
        frontier->height = --frontier->settled;
    if (!frontier->settled)
        return NULL;
    struct vertex *at = first_on_the_way(frontier, frontier->stack[frontier->settled - 1]);
    struct state *state = at->pending;
    at->pending = state->next;
    return state;
}

struct state *frontier_take(struct frontier *frontier)
{
    for (struct state *state;
         (state = frontier->deep ? frontier->top : take_by_vertex(frontier));) {
        frontier->top = frontier->deep ? state->next : NULL;
        if (state->seen)
            return state;
        frontier_drop(frontier, state);
    }
    return NULL;
}

void frontier_drop(struct frontier *frontier, struct state *state)
{
    if (state->seen)
        state->seen->pending = NULL;
    lo_arena_free(frontier->arena, state->resume);
    lo_arena_free(frontier->arena, state);
}
