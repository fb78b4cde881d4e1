/* Numbers that the program holds without our knowing them: clock readings, chance, and facts of the
 * machine.
 *
 * Such a number is a value with a tag of its own. Arithmetic builds an expression and decides
 * nothing. Only a comparison, or a need for the digits, asks the model, and then it asks as little
 * as will do. So an answer covers every value, and a reading that is never used costs nothing.
 *
 * Expressions live in the heap and are never freed. */
#ifndef NUMBERS_UNKNOWN_H
#define NUMBERS_UNKNOWN_H

#include "internal.h"

#include <math.h>

enum { TAG_UNKNOWN = JS_TAG_FLOAT64 + 1 };

/* clang-format off */
#define UNKNOWN_KINDS(X)                                                          \
    X(CONSTANT)                                                                   \
    X(INSTANT)    /* range.low times a reading of a clock, plus `left`. */        \
    X(ELAPSED)    /* The ms from reading `since` to the later `reading`. */       \
    X(CHANCE)     /* Any number in its range may come up. */                      \
    X(UNKNOWABLE) /* Some number in its range. */                                 \
    X(APPROXIMATE) /* The same, of a range that only rounding leaves open. */     \
    X(IDENTITY)   /* The same, but `left` stands in where it is used as a name. */ \
    X(SUM) X(DIFFERENCE) X(PRODUCT) X(QUOTIENT) X(REMAINDER) X(SMALLER) X(LARGER) \
    X(MAGNITUDE) X(FLOOR) X(CEILING) X(ROUNDED) X(TRUNCATED)
#define X(name) name,
enum unknown_kind { UNKNOWN_KINDS(X) };
#undef X
/* clang-format on */

/* Both ends belong to it. */
struct range {
    double low, high;
};

struct unknown {
    uint8_t kind;  /* enum unknown_kind */
    uint8_t clock; /* enum lo_clock */
    bool big;      /* The program sees a BigInt. */
    uint16_t size; /* Of the whole expression. */
    uint32_t reading, since;
    struct range range; /* That of CHANCE, and of a fine ELAPSED, narrows as the program learns. */
    struct unknown *left, *right;
    const char *what; /* For the kinds from UNKNOWABLE to IDENTITY. */
};

enum relation { LESS, AT_MOST, EQUAL };

static inline struct unknown *unknown_of(JSValueConst value)
{
    return JS_VALUE_GET_TAG(value) == TAG_UNKNOWN ? JS_VALUE_GET_PTR(value) : NULL;
}

/* Whether its range is all that there is to know of it. */
static inline bool is_bounded(const struct unknown *number)
{
    return number->kind == CONSTANT || number->kind == APPROXIMATE;
}

static inline bool is_anything(const struct unknown *number)
{
    return number && number->kind == UNKNOWABLE && isinf(number->range.low) &&
           isinf(number->range.high);
}

/* approximate.c */
JSValue approximate_value(struct engine *engine, struct range range, const char *what);
/* A function of Math, of approximate numbers. JS_UNINITIALIZED for any other arguments. */
JSValue approximate_call(struct engine *engine, JSValueConst function, int argc,
                         JSValueConst *argv);
/* What a method such as toFixed gives, if that is the same over the whole range. Else opaque. */
JSValue approximate_text(struct engine *engine, JSValueConst format, const struct unknown *number,
                         int argc, JSValueConst *argv);

/* expressions.c */
struct unknown *unknown_new(struct engine *engine, struct unknown fields);
struct unknown *unknown_constant(struct engine *engine, double value);
/* `right` is null for the kinds from MAGNITUDE on. */
struct unknown *unknown_apply(struct engine *engine, enum unknown_kind kind, struct unknown *left,
                              struct unknown *right);
struct range unknown_range(const struct unknown *number);
JSValue unknown_value(struct engine *engine, struct unknown *number, bool big);
JSValue unknowable_value(struct engine *engine, const char *what, struct range range);

/* solver.c */
bool unknown_compare(struct engine *engine, struct unknown *left, enum relation relation,
                     struct unknown *right);
double unknown_force(struct engine *engine, struct unknown *number);
/* What it depends on that forcing could never settle, or null. */
const char *unknown_obstacle(const struct unknown *number);

/* spin.c. Called before asking whether a time just read is at most `end`. True if the program is in
 * a loop that does nothing until the answer is no. */
bool spin_is_wait(struct engine *engine, const struct unknown *elapsed, double end);
void spin_stop(struct engine *engine);
/* Called when the stack is full. Makes unknowable what may have counted the calls. */
void widen_depth_counts(struct engine *engine);

/* operators.c */
/* Null for a value that is no number, or no BigInt if `big`. */
struct unknown *operand_of(struct engine *engine, JSValueConst value, bool big);
/* The value itself, unless it is an unknown number. */
JSValue known_value(struct engine *engine, JSValue value);
/* Stands for the digits of a number that need not be forced, or cannot be. Else undefined. */
JSValue unknown_text(struct engine *engine, const struct unknown *number);

/* For the text that the running native function has made of an object: it may be opaque. */
void guard_converted(struct engine *engine, JSValueConst text);

#endif
