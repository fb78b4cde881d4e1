/* The language's operators and conversions, on unknown numbers and on opaque text. QuickJS's fast
 * paths know neither, so it comes to these hooks. */
#include "unknown.h"

#include <math.h>

struct unknown *operand_of(struct engine *engine, JSValueConst value, bool big)
{
    struct unknown *number = unknown_of(value);
    double constant;
    int64_t whole;
    if (number)
        return number->big == big ? number : NULL;
    if (big && JS_VALUE_GET_TAG(value) == JS_TAG_SHORT_BIG_INT &&
        JS_ToBigInt64(engine->context, &whole, value) == 0)
        return unknown_constant(engine, (double)whole);
    if (!big && JS_IsNumber(value) && JS_ToFloat64(engine->context, &constant, value) == 0)
        return unknown_constant(engine, constant);
    return NULL;
}

JSValue known_value(struct engine *engine, JSValue value)
{
    struct unknown *number = unknown_of(value);
    if (!number)
        return value;
    return unknown_value(engine, unknown_constant(engine, unknown_force(engine, number)),
                         number->big);
}

JSValue unknown_text(struct engine *engine, const struct unknown *number)
{
    const struct engine_settings *settings = &the_host()->settings;
    const char *obstacle = unknown_obstacle(number);
    struct range range = unknown_range(number);
    bool unread = settings->mask || (settings->no_output && caller_of(engine) == BY_LIBRARY);
    /* A sample of the digits would prove nothing, so it is put off until they are needed. */
    if (number->kind == CHANCE && range.low < range.high && !unread &&
        !(the_host()->refinements >> LO_REFINE_RANDOM_DIGITS & 1)) {
        engine->hides_digits = true;
        return opaque_text(engine, "Math.random", "");
    }
    if (range.low == range.high || number->kind == IDENTITY || !(obstacle || unread))
        return JS_UNDEFINED;
    return opaque_text(engine, obstacle ? obstacle : "the clock", "");
}

struct operands {
    struct unknown *left, *right;
    bool big;
};

static bool either_unknown(const JSValue *sp)
{
    return unknown_of(sp[-2]) || unknown_of(sp[-1]);
}

/* Turns one of the two operands into a primitive. If that throws, drops both and gives false. */
static bool convert_operand(JSContext *context, JSValue *sp, JSValue *operand, int hint)
{
    *operand = JS_ToPrimitiveFree(context, *operand, hint);
    if (!JS_IsException(*operand))
        return true;
    JS_FreeValue(context, sp[operand == sp - 1 ? -2 : -1]);
    sp[-2] = sp[-1] = JS_UNDEFINED;
    return false;
}

/* Turns objects into primitives, as the operator would. False if that throws. */
static bool make_primitive(JSContext *context, JSValue *sp, bool adding)
{
    int hint = adding ? QJS_NO_HINT : QJS_NUMBER_HINT;
    return convert_operand(context, sp, sp - 2, hint) && convert_operand(context, sp, sp - 1, hint);
}

/* If the two cannot be worked on as expressions, forces them and leaves `left` null. */
static struct operands take_operands(struct engine *engine, JSValue *sp)
{
    if (!either_unknown(sp))
        return (struct operands){0};
    bool big = unknown_of(sp[unknown_of(sp[-2]) ? -2 : -1])->big;
    for (JSValue *operand = sp - 2; operand < sp && !big; operand++)
        if (JS_IsUndefined(*operand) || JS_IsNull(*operand) || JS_IsBool(*operand))
            *operand = JS_ToNumberHintFree(engine->context, *operand, false);
    struct operands operands = {operand_of(engine, sp[-2], big), operand_of(engine, sp[-1], big),
                                big};
    if (operands.left && operands.right)
        return operands;
    sp[-2] = known_value(engine, sp[-2]);
    sp[-1] = known_value(engine, sp[-1]);
    return (struct operands){0};
}

static bool compute(struct engine *engine, JSValue *sp, enum unknown_kind kind)
{
    struct operands operands = take_operands(engine, sp);
    if (!operands.left)
        return false;
    struct unknown *result = unknown_apply(engine, kind, operands.left, operands.right);
    if (operands.big && kind == QUOTIENT)
        result = unknown_apply(engine, TRUNCATED, result, NULL);
    sp[-2] = unknown_value(engine, result, operands.big);
    return true;
}

int hook_js_add_slow(JSContext *context, JSValue *sp)
{
    if (!make_primitive(context, sp, true))
        return -1;
    if (either_unknown(sp) && !JS_IsString(sp[-2]) && !JS_IsString(sp[-1]) &&
        compute(engine_of(context), sp, SUM))
        return 0;
    return js_add_slow(context, sp);
}

/* Older V8 has a pow of its own, which agrees only on results that need no rounding. */
static int power(JSContext *context, JSValue *sp)
{
    struct engine *engine = engine_of(context);
    JSValue unknown = either_unknown(sp) ? JS_Call(context, engine->power, JS_UNDEFINED, 2, sp - 2)
                                         : JS_UNDEFINED;
    if (unknown_of(unknown)) {
        sp[-2] = unknown;
        return 0;
    }
    if (JS_IsException(unknown)) /* Math.pow takes no BigInt. */
        JS_FreeValue(context, JS_GetException(context));
    bool agrees = !the_host()->running || the_host()->real ||
                  lo_holds(the_host()->settings.profile, LO_FACT_EXACT_POWER) ||
                  number_of(context, sp[-1]) == 2;
    int status = js_binary_arith_slow(context, sp, QJS_POW), exponent;
    double result = agrees || status ? 0 : number_of(context, sp[-2]);
    bool exact = (result == trunc(result) && fabs(result) < 0x1p53) ||
                 frexp(result, &exponent) == 0.5 || (float)result == result;
    if (!exact && isfinite(result))
        sp[-2] =
            approximate_value(engine, (struct range){result, result}, "the last digit of a power");
    return status;
}

int hook_js_binary_arith_slow(JSContext *context, JSValue *sp, int opcode)
{
    enum unknown_kind kind = opcode == QJS_SUB   ? DIFFERENCE
                             : opcode == QJS_MUL ? PRODUCT
                             : opcode == QJS_DIV ? QUOTIENT
                                                 : REMAINDER;
    if (!convert_operand(context, sp, sp - 2, QJS_NUMBER_HINT))
        return -1;
    if (JS_IsSymbol(sp[-2])) /* That throws before the other operand is converted. */
        return js_binary_arith_slow(context, sp, opcode);
    if (!convert_operand(context, sp, sp - 1, QJS_NUMBER_HINT))
        return -1;
    struct engine *engine = engine_of(context);
    if (opcode == QJS_POW)
        return power(context, sp);
    if (compute(engine, sp, kind))
        return 0;
    return js_binary_arith_slow(context, sp, opcode);
}

int hook_js_unary_arith_slow(JSContext *context, JSValue *sp, int opcode)
{
    struct engine *engine = engine_of(context);
    sp[-1] = JS_ToPrimitiveFree(context, sp[-1], QJS_NUMBER_HINT);
    struct unknown *number = unknown_of(sp[-1]);
    if (JS_IsException(sp[-1])) {
        sp[-1] = JS_UNDEFINED;
        return -1;
    }
    if (!number || (number->big && opcode == QJS_PLUS))
        return js_unary_arith_slow(context, sp, opcode);
    struct unknown *by = unknown_constant(engine, opcode == QJS_PLUS  ? 0
                                                  : opcode == QJS_INC ? 1
                                                                      : -1);
    sp[-1] = unknown_value(
        engine, unknown_apply(engine, opcode == QJS_NEG ? PRODUCT : SUM, number, by), number->big);
    return 0;
}

int hook_js_post_inc_slow(JSContext *context, JSValue *sp, int opcode)
{
    if (!unknown_of(sp[-1]))
        return js_post_inc_slow(context, sp, opcode);
    sp[0] = sp[-1];
    return hook_js_unary_arith_slow(context, sp + 1, opcode == QJS_POST_INC ? QJS_INC : QJS_DEC);
}

/* A bitwise operator needs only the whole part, which has far fewer values. */
static void drop_fractions(JSContext *context, JSValue *sp, int count)
{
    struct engine *engine = engine_of(context);
    for (JSValue *operand = sp - count; operand < sp; operand++) {
        struct unknown *number = unknown_of(*operand);
        if (number && !number->big)
            *operand = unknown_value(engine, unknown_apply(engine, TRUNCATED, number, NULL), false);
    }
}

int hook_js_binary_logic_slow(JSContext *context, JSValue *sp, int opcode)
{
    drop_fractions(context, sp, 2);
    return js_binary_logic_slow(context, sp, opcode);
}

int hook_js_shr_slow(JSContext *context, JSValue *sp)
{
    drop_fractions(context, sp, 2);
    return js_shr_slow(context, sp);
}

int hook_js_not_slow(JSContext *context, JSValue *sp)
{
    drop_fractions(context, sp, 1);
    return js_not_slow(context, sp);
}

/* Opaque text is known not to be empty, and to be a string. */
static void guard_comparison(struct engine *engine, JSValueConst left, JSValueConst right)
{
    if (!engine->has_opaque_text || !JS_IsString(left) || !JS_IsString(right) ||
        JS_VALUE_GET_PTR(left) == JS_VALUE_GET_PTR(right) ||
        ((struct qjs_string *)JS_VALUE_GET_PTR(left))->length == 0 ||
        ((struct qjs_string *)JS_VALUE_GET_PTR(right))->length == 0)
        return;
    opaque_guard(engine, left);
    opaque_guard(engine, right);
}

int hook_js_relational_slow(JSContext *context, JSValue *sp, int opcode)
{
    struct engine *engine = engine_of(context);
    if (!make_primitive(context, sp, false))
        return -1;
    guard_comparison(engine, sp[-2], sp[-1]);
    /* Unlike arithmetic, a comparison may mix a BigInt with a number, or with null. */
    for (int i = 0; i < 2; i++) {
        const struct unknown *other = unknown_of(sp[i - 2]);
        JSValue *whole = &sp[-1 - i];
        if (other && other->big && (JS_IsNull(*whole) || JS_VALUE_GET_TAG(*whole) == JS_TAG_INT))
            *whole = JS_NewBigInt64(context, JS_IsNull(*whole) ? 0 : JS_VALUE_GET_INT(*whole));
    }
    struct operands operands = take_operands(engine, sp);
    if (!operands.left)
        return js_relational_slow(context, sp, opcode);
    bool reversed = opcode == QJS_GT || opcode == QJS_GTE;
    sp[-2] =
        JS_NewBool(context, unknown_compare(engine, reversed ? operands.right : operands.left,
                                            opcode == QJS_LT || opcode == QJS_GT ? LESS : AT_MOST,
                                            reversed ? operands.left : operands.right));
    return 0;
}

int hook_js_eq_slow(JSContext *context, JSValue *sp, int negated)
{
    struct engine *engine = engine_of(context);
    guard_comparison(engine, sp[-2], sp[-1]);
    if (!either_unknown(sp))
        return js_eq_slow(context, sp, negated);
    bool equal = false;
    JSValue other = sp[unknown_of(sp[-2]) ? -1 : -2];
    if (!JS_IsUndefined(other) && !JS_IsNull(other)) {
        if (!make_primitive(context, sp, true))
            return -1;
        struct operands operands = take_operands(engine, sp);
        if (!operands.left)
            return js_eq_slow(context, sp, negated);
        equal = unknown_compare(engine, operands.left, EQUAL, operands.right);
    }
    sp[-2] = JS_NewBool(context, equal != negated);
    return 0;
}

/* Printing a number starts by asking whether it is -0, which must not force it. */
int hook_js_strict_eq2(JSContext *context, JSValue left, JSValue right, int mode)
{
    struct unknown *number = unknown_of(left) ? unknown_of(left) : unknown_of(right);
    if (!number) {
        if (JS_IsString(left))
            guard_comparison(engine_of(context), left, right);
        return js_strict_eq2(context, left, right, mode);
    }
    struct engine *engine = engine_of(context);
    JSValue other_value = unknown_of(left) ? right : left;
    struct unknown *other = operand_of(engine, other_value, number->big);
    if (!other && number->big && JS_IsBigInt(context, other_value))
        return js_strict_eq2(context, known_value(engine, left), known_value(engine, right), mode);
    JS_FreeValue(context, other_value);
    if (!other || other == number)
        return other != NULL;
    if (mode != QJS_SAME_VALUE || other->kind != CONSTANT || other->range.low != 0)
        return unknown_compare(engine, number, EQUAL, other);
    if (signbit(other->range.low) && (!signbit(unknown_range(number).low) ||
                                      the_host()->settings.mask || unknown_obstacle(number)))
        return false;
    return unknown_compare(engine, number, EQUAL, other) &&
           !signbit(unknown_force(engine, number)) == !signbit(other->range.low);
}

/* Any value of the type will do. */
static JSValue specimen(JSContext *context, const struct unknown *number)
{
    return number->big ? JS_NewBigInt64(context, 1) : JS_NewInt32(context, 1);
}

int hook_js_operator_typeof(JSContext *context, JSValueConst value)
{
    return js_operator_typeof(context,
                              unknown_of(value) ? specimen(context, unknown_of(value)) : value);
}

JSValue hook_JS_GetPropertyInternal(JSContext *context, JSValueConst object, JSAtom key,
                                    JSValueConst self, JS_BOOL must_exist)
{
    if (engine_of(context)->skips_lookup) {
        engine_of(context)->skips_lookup = false;
        return JS_UNDEFINED;
    }
    if (!JS_IsObject(object) && key & qjs_index_atom)
        opaque_guard(engine_of(context), object);
    if (JS_IsString(object) && key == engine_of(context)->length &&
        engine_of(context)->has_opaque_text) {
        JSValue length = opaque_length(engine_of(context), object);
        if (unknown_of(length))
            return length;
    }
    if (unknown_of(object))
        object = specimen(context, unknown_of(object));
    return JS_GetPropertyInternal(context, object, key, self, must_exist);
}

int hook_JS_ToBoolFree(JSContext *context, JSValue value)
{
    if (!unknown_of(value))
        return JS_ToBoolFree(context, value);
    struct engine *engine = engine_of(context);
    return !unknown_compare(engine, unknown_of(value), EQUAL, unknown_constant(engine, 0));
}

JSValue hook_JS_ToNumberHintFree(JSContext *context, JSValue value, int numeric)
{
    bool is_function = qjs_code_of(value); /* Whatever its text, that is no number. */
    if (JS_IsObject(value))
        value = JS_ToPrimitiveFree(context, value, QJS_NUMBER_HINT);
    if (JS_IsString(value) && !is_function && engine_of(context)->has_opaque_text)
        opaque_refuse(engine_of(context), value);
    return JS_ToNumberHintFree(context, known_value(engine_of(context), value), numeric);
}

JSValue hook_JS_ToBigIntFree(JSContext *context, JSValue value)
{
    return JS_ToBigIntFree(context, known_value(engine_of(context), value));
}

JSValue hook_JS_ToStringInternal(JSContext *context, JSValueConst value, int is_key)
{
    struct engine *engine = engine_of(context);
    if (JS_IsObject(value)) { /* QuickJS would call itself for the primitive, and not this hook. */
        guard_object_text(engine, value);
        JSValue primitive =
            JS_ToPrimitiveFree(context, JS_DupValue(context, value), QJS_STRING_HINT);
        JSValue text = hook_JS_ToStringInternal(context, primitive, is_key);
        JS_FreeValue(context, primitive);
        if (engine->has_opaque_text)
            guard_converted(engine, text);
        return text;
    }
    if (!unknown_of(value))
        return JS_ToStringInternal(context, value, is_key);
    JSValue text = is_key ? JS_UNDEFINED : unknown_text(engine, unknown_of(value));
    return JS_IsUndefined(text) ? JS_ToStringInternal(context, known_value(engine, value), is_key)
                                : text;
}

/* As a key, opaque text would equal its like and nothing else. */
JSAtom hook_JS_ValueToAtom(JSContext *context, JSValueConst value)
{
    if (engine_of(context)->has_opaque_text)
        opaque_guard(engine_of(context), value);
    guard_key(engine_of(context), value);
    return JS_ValueToAtom(context, value);
}

JSValue hook_JS_ToObject(JSContext *context, JSValueConst value)
{
    opaque_guard(engine_of(context), value);
    return JS_ToObject(context, unknown_of(value) ? known_value(engine_of(context), value) : value);
}

JSValue hook_js_thisNumberValue(JSContext *context, JSValueConst value)
{
    return js_thisNumberValue(context, known_value(engine_of(context), value));
}

static JSValue for_json(JSContext *context, JSValue value)
{
    return unknown_of(value) && unknown_of(value)->kind != IDENTITY && the_host()->settings.mask
               ? hook_JS_ToStringInternal(context, value, false)
               : known_value(engine_of(context), value);
}

/* JSON.stringify drops a value that it does not know: one that it finds... */
JSValue hook_js_json_check(JSContext *context, void *writer, JSValueConst holder, JSValue value,
                           JSValueConst key)
{
    struct engine *engine = engine_of(context);
    enum { SAFE_DEPTH = 2000 }; /* V8 may run out of stack at twice this. */
    if (qjs_object_of(((struct qjs_json_writer *)writer)->open_objects)->array.count > SAFE_DEPTH)
        engine_unknowable(engine, "the depth of the stack");
    const struct qjs_frame *outer = engine->json_frame;
    engine->json_frame = runtime_of(engine)->frame;
    value = js_json_check(context, writer, holder, for_json(context, value), key);
    engine->json_frame = outer;
    return value;
}

static JSValue after_call(JSContext *context, JSValue result)
{
    if (!unknown_of(result))
        return result;
    struct engine *engine = engine_of(context);
    bool to_json = engine->json_frame && engine->json_frame == runtime_of(engine)->frame;
    return to_json ? for_json(context, result) : result;
}

/* ... or gets from a replacer, or from a toJSON. */
JSValue hook_JS_Call(JSContext *context, JSValueConst function, JSValueConst self, int argc,
                     JSValueConst *argv)
{
    return after_call(context, JS_Call(context, function, self, argc, argv));
}

JSValue hook_JS_CallFree(JSContext *context, JSValue function, JSValueConst self, int argc,
                         JSValueConst *argv)
{
    return after_call(context, JS_CallFree(context, function, self, argc, argv));
}
