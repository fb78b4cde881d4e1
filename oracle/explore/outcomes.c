/* The set of distinct outcomes. */
#include "search.h"

#include <math.h>
#include <string.h>

static struct outcome **bucket(const struct search *search, const struct outcome *outcome)
{
    struct lo_visitor hash = {.hash = outcome->size};
    for (size_t at = 0; at < outcome->size; at += 8) {
        uint64_t word = 0;
        memcpy(&word, outcome->text + at, outcome->size - at < 8 ? outcome->size - at : 8);
        lo_visit_word(&hash, word);
    }
    return &search->buckets[hash.hash & (search->bucket_count - 1)];
}

static void insert(struct search *search, struct outcome *outcome)
{
    struct outcome **first = bucket(search, outcome);
    outcome->same_bucket = *first;
    *first = outcome;
}

static bool make_room(struct search *search)
{
    if (search->entries < search->bucket_count)
        return true;
    size_t count = search->bucket_count ? 8 * search->bucket_count : 8;
    void *buckets = lo_arena_alloc(search->results, count * sizeof(void *));
    if (!buckets)
        return false;
    search->buckets = (struct outcome **)memset(buckets, 0, count * sizeof(void *));
    search->bucket_count = count;
    for (struct outcome *outcome = search->outcomes; outcome; outcome = outcome->next)
        insert(search, outcome);
    return true;
}

static void gather_output(char *end, const struct vertex *vertex)
{
    for (; vertex && vertex->written; vertex = vertex->parent)
        for (uint32_t i = vertex->op_count; i-- > 0;)
            if (vertex->ops[i].kind == LO_OP_WRITE) {
                end -= vertex->ops[i].size;
                memcpy(end, vertex->ops[i].data, vertex->ops[i].size);
            }
}

struct outcome *outcome_here(struct search *search, const struct lo_op *exit)
{
    struct vertex *at = search->at;
    if (at->outcome)
        return at->outcome;
    struct outcome *new = lo_arena_alloc(search->results, sizeof *new + at->written);
    if (!new || !make_room(search))
        return NULL;
    enum lo_ending ending = exit ? (enum lo_ending)exit->b : LO_END_NATURAL;
    *new = (struct outcome){.exit_code = exit && ending != LO_END_CUT ? (int)exit->a : NO_EXIT,
                            .ending = ending,
                            .exit = exit,
                            .delay = INFINITY,
                            .at = at,
                            .size = at->written};
    gather_output(new->text + new->size, at);
    for (struct outcome *old = *bucket(search, new); old; old = old->same_bucket)
        if (old->size == new->size && old->exit_code == new->exit_code &&
            (old->ending == LO_END_CUT) == (ending == LO_END_CUT) &&
            memcmp(old->text, new->text, new->size) == 0) {
            lo_arena_free(search->results, new);
            return at->outcome = old;
        }
    insert(search, new);
    search->entries++;
    *search->last_outcome = new;
    search->last_outcome = &new->next;
    return at->outcome = new;
}
