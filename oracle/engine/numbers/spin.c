/* Recognises a busy-wait: a loop that tests the clock against one deadline, and whose turns leave
 * everything as they found it. Since code may be infinitely fast, such a loop has no last turn; it
 * is replaced by a wait until the deadline.
 *
 * A loop that also counts, or adds up, is widened: the variables that change become unknowable,
 * after which its turns are all alike too. */
#include "unknown.h"

#include <math.h>
#include <string.h>

enum {
    WIDEN_AT = 12, /* A loop of fewer turns is followed exactly. */
    MOST_TURNS = 200,
};

static const char turns[] = "how fast the machine runs a busy-wait";

void spin_stop(struct engine *engine)
{
    engine->spin.turns = 0;
}

/* The frame that holds the loop is the innermost that was there in the last turn. */
static struct qjs_frame *mark_frames(struct engine *engine)
{
    struct qjs_frame *holder = NULL;
    for (struct qjs_frame *frame = runtime_of(engine)->frame; frame; frame = frame->caller) {
        holder = !holder && frame->mode & QJS_SPARE_FRAME_BIT ? frame : holder;
        frame->mode |= QJS_SPARE_FRAME_BIT;
    }
    return holder;
}

/* Of a frame's arguments, its own variables and those that it has captured; then null. */
static JSValue *variable_at(const struct qjs_frame *frame, int index)
{
    const struct qjs_code *code = qjs_code_of(frame->function);
    if (index < code->argument_count)
        return &frame->arguments[index];
    index -= code->argument_count;
    if (index < code->variable_count)
        return &frame->variables[index];
    index -= code->variable_count;
    struct qjs_variable **closure = qjs_object_of(frame->function)->function.closure;
    return index < code->closure_count ? closure[index]->value : NULL;
}

/* A new reading is not a change: the fingerprint knows it by its age. */
static bool counts(struct engine *engine, JSValueConst value, JSValueConst before)
{
    const struct unknown *number = operand_of(engine, value, false);
    const struct unknown *old = operand_of(engine, before, false);
    if (!number || !old || number == old)
        return false;
    if (number->kind == CONSTANT && old->kind == CONSTANT)
        return number->range.low != old->range.low;
    return number->size > old->size || number->kind != old->kind;
}

static void widen(struct engine *engine, const struct qjs_frame *holder)
{
    struct spin *spin = &engine->spin;
    struct unknown any = {.kind = UNKNOWABLE, .range = {-INFINITY, INFINITY}, .what = turns};
    JSValue *variable;
    for (int i = 0; i < SPIN_VARIABLES && (variable = variable_at(holder, i)); i++) {
        if (spin->turns > WIDEN_AT && counts(engine, *variable, spin->variables[i]))
            *variable = unknown_value(engine, unknown_new(engine, any), false);
        spin->variables[i] = JS_VALUE_HAS_REF_COUNT(*variable) ? JS_UNDEFINED : *variable;
    }
}

/* A whole number this large may have counted calls. V8 has room for more simple calls than that. */
static void widen_count(struct engine *engine, JSValue *value)
{
    enum { LEAST_COUNT = 1024 };
    if (JS_VALUE_GET_TAG(*value) == JS_TAG_INT && JS_VALUE_GET_INT(*value) >= LEAST_COUNT)
        *value = unknowable_value(engine, "the depth of the stack",
                                  (struct range){LEAST_COUNT, INT32_MAX});
}

/* It looks at the variables of the program's innermost calls, and at their plain objects. */
void widen_depth_counts(struct engine *engine)
{
    enum { FRAMES = 8 };
    const struct qjs_frame *frame = runtime_of(engine)->frame;
    for (int left = FRAMES; frame && left > 0; frame = frame->caller, left--) {
        bool own = function_author(engine, frame->function) == BY_PROGRAM;
        JSValue *variable;
        for (int i = 0; own && (variable = variable_at(frame, i)); i++) {
            widen_count(engine, variable);
            struct qjs_object *object =
                qjs_class_of(*variable) == QJS_Object ? qjs_object_of(*variable) : NULL;
            for (uint32_t slot = 0; object && slot < object->shape->count; slot++)
                if (object->shape->keys[slot].flags == JS_PROP_C_W_E)
                    widen_count(engine, &object->properties[slot].value);
        }
    }
}

bool spin_is_wait(struct engine *engine, const struct unknown *elapsed, double end)
{
    struct spin *spin = &engine->spin;
    const struct qjs_frame *tester = running_frame(engine);
    if (elapsed->reading != engine->readings || elapsed->reading == spin->reading || !tester)
        return false;
    if (spin->place != tester->pc || spin->since != elapsed->since || spin->end != end)
        spin_stop(engine);
    uint32_t last_reading = spin->reading;
    spin->place = tester->pc;
    spin->since = elapsed->since;
    spin->reading = elapsed->reading;
    spin->end = end;
    const struct qjs_frame *holder = mark_frames(engine);
    struct engine_hash before = spin->state;
    spin->state = (struct engine_hash){0};
    if (++spin->turns > MOST_TURNS)
        engine_unknowable(engine, turns);
    if (spin->turns == 1 || !holder || !qjs_code_of(holder->function))
        return false; /* The loop of a native function, such as forEach, has a hidden counter. */
    if (spin->turns >= WIDEN_AT)
        widen(engine, holder);
    if (the_host()->expired)
        engine_out_of_time(engine);
    spin->state = running_fingerprint(engine, last_reading);
    return memcmp(&before, &spin->state, sizeof before) == 0;
}
