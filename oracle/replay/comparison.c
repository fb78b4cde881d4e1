/* Replays the whole tree with the second value of every stand-in, to see whether the program cares.
 * Two values will do because a stand-in is only ever an identity, such as a port. */
#include "replay.h"

#include <math.h>
#include <string.h>

static bool may_differ(const struct lo_op *op)
{
    return is_computation(op) || op->kind == LO_OP_ASIDE;
}

/* The next request that the replay must repeat, or null. */
static const struct lo_op *expected(struct comparison *comparison)
{
    const struct vertex *vertex = comparison->vertex;
    while (comparison->next < vertex->op_count && may_differ(&vertex->ops[comparison->next]))
        comparison->next++;
    return comparison->next < vertex->op_count ? &vertex->ops[comparison->next] : NULL;
}

static bool same_number(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}

/* The text of an EXIT request is no part of the outcome. */
static bool same_request(const struct lo_op *old, const struct lo_op *op)
{
    return old->kind == op->kind && old->id == op->id && old->other == op->other &&
           same_number(old->a, op->a) && same_number(old->b, op->b) &&
           (op->kind == LO_OP_EXIT ||
            (old->size == op->size && (!op->size || memcmp(old->data, op->data, op->size) == 0)));
}

/* A run that was cut, or given up, says nothing about what comes after. */
static bool is_open_end(const struct lo_op *op)
{
    return op &&
           (op->kind == LO_OP_UNDECIDED || (op->kind == LO_OP_EXIT && (int)op->b == LO_END_CUT));
}

bool compare_request(struct comparison *comparison, const struct lo_op *op)
{
    if (may_differ(op))
        return true;
    const struct lo_op *old = expected(comparison);
    if (is_open_end(old))
        return false;
    comparison->next++;
    const struct lo_op *after = expected(comparison);
    /* A cut can shorten the last write. */
    struct lo_op whole = *op;
    if (old && is_open_end(after) && op->kind == LO_OP_WRITE && op->size > old->size &&
        memcmp(old->data, op->data, old->size) == 0)
        whole.size = old->size;
    comparison->differs = !old || !same_request(old, &whole);
    return !comparison->differs && op->kind != LO_OP_EXIT && !is_open_end(after);
}

bool compare_result(struct comparison *comparison, struct lo_result result)
{
    const struct lo_result *old = &comparison->vertex->result;
    comparison->differs = expected(comparison) || result.threw != old->threw ||
                          result.unheard != old->unheard || result.microtasks != old->microtasks;
    return !comparison->differs;
}

/* The leaf after this one, or the first if it is the root; then null. */
static struct vertex *next_leaf(struct vertex *vertex)
{
    if (vertex->parent) {
        while (vertex && !vertex->sibling)
            vertex = vertex->parent;
        vertex = vertex ? vertex->sibling : NULL;
    } else {
        vertex = vertex->child;
    }
    while (vertex && vertex->child)
        vertex = vertex->child;
    return vertex;
}

/* Heaps that are equal with the first stand-ins need not be with the second. A merged vertex is a
 * leaf, unless some other search has gone on from it in the middle of a step. */
static bool merges_hold(struct vertex *root)
{
    for (struct vertex *vertex = root; vertex;) {
        if (vertex->merged_with &&
            memcmp(&vertex->print->second_hash, &vertex->merged_with->second_hash,
                   sizeof(struct engine_hash)) != 0)
            return false;
        struct vertex *next = vertex->child;
        for (; !next && vertex; vertex = vertex->parent)
            next = vertex->sibling;
        vertex = next;
    }
    return true;
}

enum agreement history_try_stand_ins(struct history *history)
{
    history_unseal(history);
    history->merges.seals = 0;
    history->host.other_stand_ins = history->comparing = true;
    history->comparison.differs = false;
    for (struct vertex *leaf = history->root;
         !history->comparison.differs && (leaf = next_leaf(leaf));)
        history_run_to(history, leaf);
    history_unseal(history);
    history->host.other_stand_ins = history->comparing = false;
    if (history->comparison.differs || history->full)
        return DISAGREES;
    return merges_hold(history->root) ? AGREES : MERGES_DISAGREE;
}
