/* The language's own functions, called with unknown numbers or opaque text.
 *
 * Most either pass a number on or convert it, and operators.c sees the conversion. The others have
 * a treatment, which host/language/unknown.js gives them by name. */
#include "unknown.h"

#include <math.h>
#include <string.h>

/* clang-format off */
#define TREATMENTS(X)                                                                   \
    X(PASSES)    /* Looks at neither a number nor a text. */                            \
    X(FORCES)    /* Tests the type of its first argument without converting it. */      \
    X(PARSES)    /* The same, and what it makes of opaque text has no mark. */          \
    X(ROUNDS)    /* The unknown_kind of one operand that is given with it. */           \
    X(PICKS)     /* The same, of any number of operands. */                             \
    X(COMPUTES)  /* Of any number, gives a number. */                                   \
    X(CONVERTS)  /* Number or BigInt, as given. */                                      \
    X(TESTS)     /* isNaN or isFinite: gives what is given. */                          \
    X(FORMATS)   /* Gives the digits of `this`. */
#define X(name) name,
enum treatment { TREATMENTS(X) };
#undef X
/* clang-format on */

struct treated {
    const struct treated *next;
    const void *function;
    int magic, treatment, detail;
};

static const struct treated *treatment_of(const struct engine *engine, JSValueConst function)
{
    const struct qjs_object *object = qjs_object_of(function);
    const struct treated *treated = engine->treated;
    while (treated &&
           (treated->function != object->native.function || treated->magic != object->native.magic))
        treated = treated->next;
    return treated;
}

static JSValue pick(struct engine *engine, enum unknown_kind kind, int argc, JSValueConst *argv)
{
    struct unknown *result = operand_of(engine, argv[0], false);
    for (int i = 1; result && i < argc; i++) {
        struct unknown *next = operand_of(engine, argv[i], false);
        result = next ? unknown_apply(engine, kind, result, next) : NULL;
    }
    return result ? unknown_value(engine, result, false) : JS_UNINITIALIZED;
}

/* JS_UNINITIALIZED if the function is to be called after all. */
static JSValue shortcut(struct engine *engine, JSValueConst function, JSValueConst self, int argc,
                        JSValueConst *argv)
{
    const struct treated *treated = treatment_of(engine, function);
    struct unknown *first = argc > 0 ? unknown_of(argv[0]) : NULL;
    enum unknown_kind kind = (enum unknown_kind)treated->detail;
    if (treated->treatment == PICKS && argc > 0)
        return pick(engine, kind, argc, argv);
    if (treated->treatment == FORMATS && unknown_of(self) && is_bounded(unknown_of(self)))
        return approximate_text(engine, function, unknown_of(self), argc, argv);
    if (treated->treatment == FORMATS && unknown_of(self)) {
        JSValue text = unknown_text(engine, unknown_of(self));
        return JS_IsUndefined(text) ? JS_UNINITIALIZED : text;
    }
    if (treated->treatment == COMPUTES)
        return first && is_anything(first) ? argv[0]
                                           : approximate_call(engine, function, argc, argv);
    if (!first)
        return JS_UNINITIALIZED;
    struct range range = unknown_range(first);
    if (treated->treatment == CONVERTS &&
        (!treated->detail || first->big || first->kind >= FLOOR ||
         (first->kind == INSTANT && first->clock == LO_WALL_CLOCK)))
        return unknown_value(engine, first, treated->detail);
    if (treated->treatment == ROUNDS && !first->big)
        return unknown_value(engine, unknown_apply(engine, kind, first, NULL), false);
    if (treated->treatment == TESTS && !first->big && isfinite(range.low) && isfinite(range.high))
        return JS_NewBool(engine->context, treated->detail);
    return JS_UNINITIALIZED;
}

static bool any_unknown(JSValueConst self, int argc, JSValueConst *argv)
{
    bool any = unknown_of(self);
    for (int i = 0; i < argc; i++)
        any |= unknown_of(argv[i]) != NULL;
    return any;
}

static void guard_texts(struct engine *engine, JSValueConst function, JSValueConst self, int argc,
                        JSValueConst *argv)
{
    for (int i = -1; i < argc; i++)
        if (is_opaque(i < 0 ? self : argv[i]) || is_made_up_date(i < 0 ? self : argv[i])) {
            const struct treated *treated = treatment_of(engine, function);
            if (treated && treated->treatment == PARSES && i == 0)
                opaque_refuse(engine, argv[0]);
            if (!treated || treated->treatment != PASSES)
                opaque_guard(engine, i < 0 ? self : argv[i]);
        }
}

void guard_converted(struct engine *engine, JSValueConst text)
{
    const struct qjs_frame *frame = runtime_of(engine)->frame;
    if (frame && qjs_class_of(frame->function) == QJS_NativeFunction)
        guard_texts(engine, frame->function, text, 0, NULL);
}

JSValue hook_js_call_c_function(JSContext *context, JSValueConst function, JSValueConst self,
                                int argc, JSValueConst *argv, int flags)
{
    enum { MOST_ARGUMENTS = 2 }; /* Of a function whose first is forced. */
    struct engine *engine = engine_of(context);
    if (engine && engine->has_opaque_text) {
        guard_texts(engine, function, self, argc, argv);
        opaque_guard_bytes(engine, self);
    }
    const struct treated *treated =
        engine && any_unknown(self, argc, argv) ? treatment_of(engine, function) : NULL;
    if (!treated || treated->treatment == PASSES)
        return js_call_c_function(context, function, self, argc, argv, flags);
    bool constructs = flags & JS_CALL_FLAG_CONSTRUCTOR;
    JSValue result = constructs ? JS_UNINITIALIZED : shortcut(engine, function, self, argc, argv);
    if (!JS_IsUninitialized(result))
        return result;
    JSValue forced[MOST_ARGUMENTS];
    if (argc > 0 && argc <= MOST_ARGUMENTS) {
        argv = memcpy(forced, argv, (size_t)argc * sizeof *argv);
        forced[0] = known_value(engine, forced[0]);
    }
    return js_call_c_function(context, function, known_value(engine, self), argc, argv, flags);
}

/* treat(function, treatment, detail) */
static NATIVE(treat)
{
    struct engine *engine = engine_of(context);
    if (qjs_class_of(argv[0]) != QJS_NativeFunction)
        return JS_UNDEFINED;
    struct treated *treated = engine_alloc(engine, sizeof *treated);
    *treated = (struct treated){engine->treated, qjs_object_of(argv[0])->native.function,
                                qjs_object_of(argv[0])->native.magic,
                                (int)number_of(context, argv[1]), (int)number_of(context, argv[2])};
    engine->treated = treated;
    return JS_UNDEFINED;
}

/* unknowable(what, least, most): a finite number that no model can know. */
static NATIVE(new_unknowable)
{
    struct engine *engine = engine_of(context);
    struct range range = {number_of(context, argv[1]), number_of(context, argv[2])};
    return unknowable_value(engine, engine_keep_text(engine, argv[0]), range);
}

/* identity(what, least, most, standIn, era): a whole number that names something, such as a port.
 * Two of one era differ if their stand-ins do. A later era may use a number again. */
static NATIVE(identity)
{
    JSValue value = new_unknowable(context, self, argc, argv);
    struct unknown *number = JS_VALUE_GET_PTR(value);
    number->kind = IDENTITY;
    number->right = unknown_constant(engine_of(context), number_of(context, argv[4]));
    number->left = unknown_constant(engine_of(context), number_of(context, argv[3]));
    return the_host()->real ? JS_DupValue(context, argv[3]) : value;
}

/* approximate(what, number): the number, give or take its last digits. */
static NATIVE(approximate)
{
    struct engine *engine = engine_of(context);
    double value = number_of(context, argv[1]);
    if (!isfinite(value) || the_host()->real || !the_host()->running)
        return argv[1];
    return approximate_value(engine, (struct range){value, value},
                             engine_keep_text(engine, argv[0]));
}

/* now(clock): a reading, in ms. */
static NATIVE(now)
{
    struct engine *engine = engine_of(context);
    enum lo_clock clock = (enum lo_clock)number_of(context, argv[0]);
    if (!the_host()->running)
        return unknowable_value(engine, "the time at which Node started",
                                (struct range){0, 4.1e12});
    struct lo_op op = {.kind = LO_OP_CLOCK, .id = ++engine->readings, .a = clock};
    double real = engine_request(engine, op);
    if (the_host()->real)
        return JS_NewFloat64(context, real);
    struct unknown fields = {.kind = INSTANT,
                             .clock = (uint8_t)clock,
                             .reading = op.id,
                             .range = {1, 1},
                             .left = unknown_constant(engine, 0)};
    return unknown_value(engine, unknown_new(engine, fields), false);
}

/* chance(): a number from 0 up to 1. */
static NATIVE(chance)
{
    struct engine *engine = engine_of(context);
    struct unknown fields = {.kind = CHANCE, .range = {0, nextafter(1, 0)}};
    return unknown_value(engine, unknown_new(engine, fields), false);
}

static NATIVE(is_unknown)
{
    return JS_NewBool(context, unknown_of(argv[0]) != NULL);
}

/* toBig(number): the nearest BigInt, where the fraction that is dropped cannot matter. */
static NATIVE(to_big)
{
    struct engine *engine = engine_of(context);
    return unknown_value(engine, operand_of(engine, argv[0], false), true);
}

/* timeOf(date) gives the time value of a Date, and timeOf(date, number) sets it. */
static NATIVE(time_of)
{
    if (qjs_class_of(argv[0]) != QJS_Date)
        return JS_ThrowTypeError(context, "not a Date");
    if (argc > 1 && !JS_VALUE_HAS_REF_COUNT(argv[1]))
        qjs_object_of(argv[0])->value = argv[1];
    return qjs_object_of(argv[0])->value;
}

void numbers_add(struct engine *engine)
{
    static const JSCFunctionListEntry functions[] = {
        JS_CFUNC_DEF("treat", 3, treat),
        JS_CFUNC_DEF("unknowable", 3, new_unknowable),
        JS_CFUNC_DEF("identity", 5, identity),
        JS_CFUNC_DEF("approximate", 2, approximate),
        JS_CFUNC_DEF("now", 1, now),
        JS_CFUNC_DEF("chance", 0, chance),
        JS_CFUNC_DEF("isUnknown", 1, is_unknown),
        JS_CFUNC_DEF("toBig", 1, to_big),
        JS_CFUNC_DEF("timeOf", 1, time_of),
    };
    ADD_NATIVES(engine, functions);
    JSValue math = JS_GetPropertyStr(engine->context, JS_GetGlobalObject(engine->context), "Math");
    engine->power = JS_GetPropertyStr(engine->context, math, "pow");
#define X(name) #name,
    add_enum(engine, "TREATMENT", (const char *const[]){TREATMENTS(X) NULL});
    add_enum(engine, "OPERATION", (const char *const[]){UNKNOWN_KINDS(X) NULL});
#undef X
}
