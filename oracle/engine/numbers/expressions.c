/* Building expressions, and interval arithmetic on them. Every operation is monotonic and is done
 * in doubles as JavaScript does it, so the ranges are exact at their ends. */
#include "unknown.h"

#include <float.h>
#include <math.h>

enum { LARGEST_EXPRESSION = 2000 };

static const struct range anything = {-INFINITY, INFINITY};
/* The date lies between 2023 and 2100. Node has run for a ms before the program starts. */
static const struct range readings[] = {[LO_WALL_CLOCK] = {1.7e12, 4.1e12},
                                        [LO_FINE_CLOCK] = {1, 1e11}};
static const double longest_elapsed_ms = 1e11, finest_step_ms = 1e-6;

struct unknown *unknown_new(struct engine *engine, struct unknown fields)
{
    int size = 1 + (fields.left ? fields.left->size : 0) + (fields.right ? fields.right->size : 0);
    if (size > LARGEST_EXPRESSION)
        fields = (struct unknown){.kind = UNKNOWABLE,
                                  .range = unknown_range(&fields),
                                  .what = "a long computation with the clock or with chance"};
    fields.size = (uint16_t)(size > LARGEST_EXPRESSION ? 1 : size);
    struct unknown *number = engine_alloc(engine, sizeof *number);
    *number = fields;
    return number;
}

struct unknown *unknown_constant(struct engine *engine, double value)
{
    return unknown_new(engine, (struct unknown){.kind = CONSTANT, .range = {value, value}});
}

JSValue unknown_value(struct engine *engine, struct unknown *number, bool big)
{
    if (number->kind == CONSTANT)
        return big ? JS_NewBigInt64(engine->context, (int64_t)number->range.low)
                   : JS_NewFloat64(engine->context, number->range.low);
    if (number->big != big) {
        /* A copy of CHANCE would be another number, so it is wrapped. */
        number = unknown_new(engine, number->kind == INSTANT
                                         ? *number
                                         : (struct unknown){.kind = SUM,
                                                            .left = number,
                                                            .right = unknown_constant(engine, 0)});
        number->big = big;
    }
    return JS_MKPTR(TAG_UNKNOWN, number);
}

JSValue unknowable_value(struct engine *engine, const char *what, struct range range)
{
    struct unknown fields = {.kind = UNKNOWABLE, .range = range, .what = what};
    return unknown_value(engine, unknown_new(engine, fields), false);
}

static double compute(enum unknown_kind kind, double a, double b)
{
    switch (kind) {
    case SUM:
        return a + b;
    case DIFFERENCE:
        return a - b;
    case PRODUCT:
        return a * b;
    case QUOTIENT:
        return a / b;
    case REMAINDER:
        return fmod(a, b);
    case SMALLER:
        return a < b || isnan(a) ? a : b;
    case LARGER:
        return a > b || isnan(a) ? a : b;
    case MAGNITUDE:
        return fabs(a);
    case FLOOR:
        return floor(a);
    case CEILING:
        return ceil(a);
    case ROUNDED:
        return copysign(a - floor(a) >= 0.5 ? floor(a) + 1 : floor(a), a);
    default:
        return trunc(a);
    }
}

static bool is_point(struct range range)
{
    return !(range.low < range.high);
}

static struct range range_of(enum unknown_kind kind, struct range a, struct range b)
{
    if (is_point(a) && is_point(b))
        return (struct range){compute(kind, a.low, b.low), compute(kind, a.low, b.low)};
    if ((kind == QUOTIENT || kind == REMAINDER) && b.low <= 0 && b.high >= 0)
        return anything;
    if (kind == MAGNITUDE && a.low < 0 && a.high > 0)
        return (struct range){0, fmax(-a.low, a.high)};
    if (kind == REMAINDER && !(is_point(b) && trunc(a.low / b.low) == trunc(a.high / b.low))) {
        double most = nextafter(fmax(fabs(b.low), fabs(b.high)), 0);
        return (struct range){a.low < 0 ? -most : 0, a.high > 0 ? most : 0};
    }
    const double corners[] = {compute(kind, a.low, b.low), compute(kind, a.low, b.high),
                              compute(kind, a.high, b.low), compute(kind, a.high, b.high)};
    struct range range = {INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        if (isnan(corners[i]))
            return anything;
        range = (struct range){fmin(range.low, corners[i]), fmax(range.high, corners[i])};
    }
    return range;
}

struct range unknown_range(const struct unknown *number)
{
    if (number->kind == INSTANT)
        return range_of(SUM, range_of(PRODUCT, number->range, readings[number->clock]),
                        unknown_range(number->left));
    if (number->kind < SUM)
        return number->range;
    return range_of(number->kind, unknown_range(number->left),
                    number->right ? unknown_range(number->right) : (struct range){0});
}

/* A reading of the running call is later than all before it. Of two others, the model knows. */
static bool is_later(struct engine *engine, uint32_t reading, uint32_t other)
{
    if (reading > engine->readings_before_call || other > engine->readings_before_call)
        return reading > other;
    return engine_request(
               engine, (struct lo_op){.kind = LO_OP_READ_LATER, .id = reading, .other = other}) !=
           0;
}

/* Browsers coarsen their fine clock; two readings of Node's always differ. */
static struct unknown *elapsed_between(struct engine *engine, const struct unknown *to,
                                       const struct unknown *from)
{
    if (to->reading == from->reading)
        return unknown_constant(engine, 0);
    bool forward = is_later(engine, to->reading, from->reading);
    bool differ = to->clock == LO_FINE_CLOCK && !the_host()->settings.profile->browser;
    struct unknown *elapsed = unknown_new(
        engine, (struct unknown){.kind = ELAPSED,
                                 .clock = to->clock,
                                 .reading = (forward ? to : from)->reading,
                                 .since = (forward ? from : to)->reading,
                                 .range = {differ ? finest_step_ms : 0, longest_elapsed_ms}});
    elapsed = unknown_apply(engine, PRODUCT, elapsed, unknown_constant(engine, to->range.low));
    return forward ? elapsed
                   : unknown_apply(engine, DIFFERENCE, unknown_constant(engine, 0), elapsed);
}

static struct unknown *moved(struct engine *engine, const struct unknown *instant, double scale,
                             struct unknown *offset)
{
    struct unknown fields = *instant;
    fields.range = (struct range){scale, scale};
    fields.left = offset;
    fields.big = false;
    return unknown_new(engine, fields);
}

/* Keeps an instant an instant, so that the unknown origin of its clock can cancel. Null if the
 * operation does not. */
static struct unknown *apply_to_instant(struct engine *engine, enum unknown_kind kind,
                                        struct unknown *a, struct unknown *b)
{
    if (a->kind != INSTANT && (kind == SUM || kind == PRODUCT))
        return apply_to_instant(engine, kind, b, a);
    if (a->kind != INSTANT)
        return kind != DIFFERENCE
                   ? NULL
                   : moved(engine, b, -b->range.low, unknown_apply(engine, DIFFERENCE, a, b->left));
    double scale = a->range.low;
    if (b->kind == INSTANT) {
        if (kind == SMALLER || kind == LARGER)
            return unknown_compare(engine, a, LESS, b) == (kind == SMALLER) ? a : b;
        if (kind > DIFFERENCE || a->clock != b->clock || compute(kind, scale, b->range.low) != 0)
            return NULL;
        return unknown_apply(engine, SUM, elapsed_between(engine, a, b),
                             unknown_apply(engine, kind, a->left, b->left));
    }
    if (kind <= DIFFERENCE)
        return moved(engine, a, scale, unknown_apply(engine, kind, a->left, b));
    if (kind <= QUOTIENT && b->kind == CONSTANT && isnormal(b->range.low))
        return moved(engine, a, compute(kind, scale, b->range.low),
                     unknown_apply(engine, kind, a->left, b));
    return NULL;
}

static bool is_constant(const struct unknown *number, double value)
{
    return number && number->kind == CONSTANT && number->range.low == value;
}

/* The operand that is also the result, if the ranges show one. */
static struct unknown *unchanged(enum unknown_kind kind, struct unknown *left,
                                 struct unknown *right)
{
    if (is_anything(left) || is_anything(right))
        return is_anything(left) ? left : right;
    if (kind <= QUOTIENT && is_constant(right, kind <= DIFFERENCE ? 0 : 1))
        return left;
    if (kind >= FLOOR && left->kind == INSTANT && left->clock == LO_WALL_CLOCK &&
        left->range.low == 1 && is_constant(left->left, floor(left->left->range.low)))
        return left;
    if (kind >= FLOOR && left->kind == IDENTITY)
        return left;
    if (kind != SMALLER && kind != LARGER)
        return NULL;
    struct range a = unknown_range(left), b = unknown_range(right);
    if (a.high < b.low || b.high < a.low)
        return (a.high < b.low) == (kind == SMALLER) ? left : right;
    return NULL;
}

/* No question could narrow an expression of approximate numbers, so only its range is kept. */
static struct unknown *approximated(struct engine *engine, const struct unknown *expression)
{
    const struct unknown *left = expression->left;
    struct range range = unknown_range(expression);
    if (expression->kind >= FLOOR && is_point(range) && left->range.low < 0 &&
        left->range.high >= 0)
        range = (struct range){-DBL_MIN, DBL_MIN}; /* It may be either zero. */
    if (is_point(range))
        return unknown_constant(engine, range.low);
    const char *what = left->what ? left->what : expression->right->what;
    return unknown_new(engine, (struct unknown){.kind = APPROXIMATE, .range = range, .what = what});
}

struct unknown *unknown_apply(struct engine *engine, enum unknown_kind kind, struct unknown *left,
                              struct unknown *right)
{
    assert(kind >= SUM && (kind >= MAGNITUDE) == !right);
    struct unknown fields = {.kind = (uint8_t)kind, .left = left, .right = right};
    if (left->kind == CONSTANT && (!right || right->kind == CONSTANT))
        return unknown_constant(engine, unknown_range(&fields).low);
    if ((left->kind == CONSTANT && isnan(left->range.low)) ||
        (right && right->kind == CONSTANT && isnan(right->range.low)))
        return unknown_constant(engine, NAN);
    if (kind == DIFFERENCE && left == right && !is_anything(left))
        return unknown_constant(engine, 0);
    struct unknown *result = unchanged(kind, left, right);
    if (!result && is_bounded(left) && (!right || is_bounded(right)))
        return approximated(engine, &fields);
    if (!result && right && (left->kind == INSTANT || right->kind == INSTANT))
        result = apply_to_instant(engine, kind, left, right);
    return result ? result : unknown_new(engine, fields);
}
