#include "comparison.h"

#include <math.h>
#include <string.h>

bool is_computation(const struct lo_op *op)
{
    return op->kind == LO_OP_BLOCK && isinf(op->b);
}

static bool is_ignored(const struct comparison *comparison, const struct lo_op *op)
{
    return is_computation(op) || (op->kind == LO_OP_BLOCK && !comparison->variant->same_waits);
}

/* The next request that the replay must repeat, or null. */
static const struct lo_op *expected(struct comparison *comparison)
{
    const struct moment *moment = comparison->moment;
    while (comparison->next < moment->op_count &&
           is_ignored(comparison, &moment->ops[comparison->next]))
        comparison->next++;
    return comparison->next < moment->op_count ? &moment->ops[comparison->next] : NULL;
}

static bool same_number(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}

static bool same_request(struct masks *masks, const struct lo_op *old, const struct lo_op *op)
{
    if (old->kind != op->kind || old->id != op->id)
        return false;
    if (op->kind == LO_OP_CLOCK)
        return true;
    if (!same_number(old->a, op->a) || !same_number(old->b, op->b))
        return false;
    if (op->kind == LO_OP_EXIT ||
        (old->size == op->size && (!op->size || memcmp(old->data, op->data, op->size) == 0)))
        return true;
    return op->kind == LO_OP_WRITE && masks && masks_learn(masks, old, op);
}

/* A run that was cut, or given up, says nothing about what comes after. */
static bool is_open_end(const struct lo_op *op)
{
    return op &&
           (op->kind == LO_OP_UNDECIDED || (op->kind == LO_OP_EXIT && (int)op->b == LO_END_CUT));
}

enum likeness compare_request(struct comparison *comparison, const struct lo_op *op)
{
    if (is_ignored(comparison, op))
        return ALIKE_SO_FAR;
    const struct lo_op *old = expected(comparison);
    if (is_open_end(old))
        return ALIKE;
    comparison->next++;
    const struct lo_op *after = expected(comparison);
    /* A cut can shorten the last write. */
    struct lo_op whole = *op;
    if (old && is_open_end(after) && op->kind == LO_OP_WRITE && op->size > old->size &&
        memcmp(old->data, op->data, old->size) == 0)
        whole.size = old->size;
    if (!old || !same_request(comparison->masks, old, &whole))
        return UNLIKE;
    return op->kind == LO_OP_EXIT || is_open_end(after) ? ALIKE : ALIKE_SO_FAR;
}

bool compare_result(struct comparison *comparison, struct lo_result result)
{
    const struct lo_result *old = &comparison->moment->result;
    return !expected(comparison) && result.threw == old->threw && result.unheard == old->unheard &&
           result.microtasks == old->microtasks;
}
