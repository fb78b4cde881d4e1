/* Merging vertices that have the same heap and the same output. A missed merge costs only time, so
 * fingerprints are rationed: they never take much longer than the calls do, unless they pay off. */
#include "heap/heap.h"
#include "replay.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* In the fingerprint's units of work. */
    FIRST_CREDIT = 100000,
    CREDIT_PER_CALL = 400,
    CREDIT_PER_MERGE = 20000,
    LEAST_WORK = 200,
    /* A program that has loaded this much is sealed, so that it is not walked again and again. */
    WORTH_SEALING = 768 << 10,
    MOST_SEALS = 4,
};

void merges_restart(struct merges *merges)
{
    *merges = (struct merges){.credit = FIRST_CREDIT};
}

void merges_earn(struct merges *merges)
{
    merges->credit += CREDIT_PER_CALL;
}

/* Whether every run so far that has come this far came through here. */
static bool is_on_trunk(const struct vertex *vertex)
{
    for (; vertex->parent; vertex = vertex->parent)
        if (vertex->parent->child->sibling)
            return false;
    return true;
}

static bool is_heap_large(void)
{
    return lo_arena_used(HEAP_ARENA) - heap_base_size > WORTH_SEALING;
}

void merges_seal_if_large(struct history *history)
{
    if (history->base != history->root || history->merges.seals == MOST_SEALS || !is_heap_large() ||
        !is_on_trunk(history->at))
        return;
    if (!engine_seal(the_engine()))
        abort();
    history->merges.seals++;
    history->base = history->at;
    history->generation++;
    snapshots_forget(&history->snapshots);
}

struct engine_fingerprint merges_fingerprint(struct history *history)
{
    history->host.in_libc = true;
    merges_seal_if_large(history);
    struct engine_fingerprint fingerprint = engine_fingerprint(the_engine());
    history->host.in_libc = false;
    fingerprint.hash.low ^= history->generation;
    return fingerprint;
}

static struct print **bucket(const struct merges *merges, struct engine_hash hash)
{
    return &merges->buckets[hash.high & (merges->bucket_count - 1)];
}

static void insert(struct merges *merges, struct print *print)
{
    print->same_bucket = *bucket(merges, print->hash);
    *bucket(merges, print->hash) = print;
}

static bool make_room(struct history *history)
{
    struct merges *merges = &history->merges, old = *merges;
    if (merges->prints < merges->bucket_count)
        return true;
    size_t count = old.bucket_count ? 4 * old.bucket_count : 64;
    void *buckets = lo_arena_alloc(history->tree, count * sizeof(void *));
    if (!buckets)
        return false;
    merges->buckets = (struct print **)memset(buckets, 0, count * sizeof(void *));
    merges->bucket_count = count;
    for (size_t i = 0; i < old.bucket_count; i++)
        for (struct print *print = old.buckets[i], *next; print; print = next) {
            next = print->same_bucket;
            insert(merges, print);
        }
    lo_arena_free(history->tree, (void *)old.buckets);
    return true;
}

/* Only vertices with equal output can merge. So until some have, the first with each output is
 * passed over. A later output may take the place of an earlier in the table. */
static bool may_have_twin(struct merges *merges, const struct vertex *at)
{
    uint16_t *seen = &merges->outputs[at->output.low % OUTPUTS_KEPT],
             mark = (uint16_t)(at->output.high >> 48);
    bool repeats = *seen == mark;
    *seen = mark;
    return repeats || merges->count > 0;
}

/* Sealing early spares the first branch a second run of all that the program loads. */
static bool is_worth_trying(struct history *history, bool urged)
{
    return !history->host.settings.no_merging && history->merges.credit > 0 &&
           (urged || (is_heap_large() && history->merges.prints == 0) ||
            (history->branched && may_have_twin(&history->merges, history->at)));
}

void history_merge(struct history *history, struct vertex *at, bool urged)
{
    struct merges *merges = &history->merges;
    bool first_try = !at->merge_tried;
    at->merge_tried = true;
    if (!first_try || history->at != at || !is_worth_trying(history, urged) || !make_room(history))
        return;
    struct engine_fingerprint heap = merges_fingerprint(history);
    merges->credit -= LEAST_WORK + (int64_t)heap.work;
    size_t bytes = heap.reading_count * sizeof *heap.readings;
    struct print *print = lo_arena_alloc(history->tree, sizeof *print + bytes);
    if (!print)
        return;
    *print =
        (struct print){.hash = {heap.hash.low ^ at->output.low, heap.hash.high ^ at->output.high},
                       .vertex = at,
                       .sealed_readings = heap.sealed_readings,
                       .reading_count = (uint32_t)heap.reading_count};
    if (bytes)
        memcpy(print->readings, heap.readings, bytes);
    at->print = print;
    for (struct print *old = *bucket(merges, print->hash); old; old = old->same_bucket)
        if (memcmp(&old->hash, &print->hash, sizeof old->hash) == 0) {
            at->merged_with = old;
            merges->count++;
            merges->credit += CREDIT_PER_MERGE;
            return;
        }
    insert(merges, print);
    merges->prints++;
}

size_t history_merges(const struct history *history)
{
    return history->merges.count;
}
