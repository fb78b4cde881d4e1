/* Results of functions such as Math.sin, whose last digits differ between libraries. Each is a
 * narrow range that holds V8's result, so whatever is the same over the whole range is decided. */
#include "unknown.h"

#include <math.h>

enum {
    MOST_ARGUMENTS = 4,
    /* Numbers are never freed. Past this many bytes they lose their range, which saves the rest. */
    MOST_ALLOCATED = 64 << 20,
};

/* Shares of a value. Libraries stay within two units of the last place, which is half of this. */
static const double library_error = 0x1p-50;
/* Over so narrow a range, a smooth function is as good as straight. */
static const double narrow_argument = 1e-12, narrow_result = 1e-6;

JSValue approximate_value(struct engine *engine, struct range range, const char *what)
{
    struct unknown fields = {.kind = APPROXIMATE,
                             .range = {range.low - fabs(range.low) * library_error,
                                       range.high + fabs(range.high) * library_error},
                             .what = what};
    if (engine->allocated > MOST_ALLOCATED)
        fields = (struct unknown){.kind = UNKNOWABLE, .range = {-INFINITY, INFINITY}, .what = what};
    return unknown_value(engine, unknown_new(engine, fields), false);
}

static bool is_narrow(struct range range, double share)
{
    return range.high - range.low <= fabs(range.low) * share;
}

JSValue approximate_call(struct engine *engine, JSValueConst function, int argc, JSValueConst *argv)
{
    struct range ranges[MOST_ARGUMENTS], result = {INFINITY, -INFINITY};
    const char *what = NULL;
    for (int i = 0; i < argc; i++) {
        const struct unknown *number = operand_of(engine, argv[i], false);
        if (i == MOST_ARGUMENTS || !number || !is_bounded(number) ||
            !is_narrow(number->range, narrow_argument))
            return JS_UNINITIALIZED;
        ranges[i] = number->range;
        what = what ? what : number->what;
    }
    for (int corner = 0; what && corner < 1 << argc; corner++) {
        JSValue ends[MOST_ARGUMENTS];
        for (int i = 0; i < argc; i++)
            ends[i] =
                JS_NewFloat64(engine->context, corner >> i & 1 ? ranges[i].high : ranges[i].low);
        double value = number_of(engine->context,
                                 JS_Call(engine->context, function, JS_UNDEFINED, argc, ends));
        if (!isfinite(value))
            return JS_UNINITIALIZED;
        result = (struct range){fmin(result.low, value), fmax(result.high, value)};
    }
    return what && is_narrow(result, narrow_result) ? approximate_value(engine, result, what)
                                                    : JS_UNINITIALIZED;
}

JSValue approximate_text(struct engine *engine, JSValueConst format, const struct unknown *number,
                         int argc, JSValueConst *argv)
{
    JSContext *context = engine->context;
    JSValue low = JS_Call(context, format, JS_NewFloat64(context, number->range.low), argc, argv);
    if (JS_IsException(low))
        return low;
    JSValue high = JS_Call(context, format, JS_NewFloat64(context, number->range.high), argc, argv);
    bool same = JS_StrictEq(context, low, high);
    JS_FreeValue(context, high);
    if (same)
        return low;
    JS_FreeValue(context, low);
    return opaque_text(engine, number->what, "");
}
