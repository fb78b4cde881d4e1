/* Keeps QuickJS's own error texts and stack traces, which differ from V8's, out of any verdict. A
 * message becomes opaque text. A stack is kept as a list of frames, which host/language/stacks.js
 * formats if it is read. */
#include "numbers/unknown.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_BYTES = 256, MOST_FRAMES = 200 };

static const char *const error_text = "the engine's own error text";

static void capture_stack(struct engine *engine, JSValueConst error, JSValueConst below)
{
    JSContext *context = engine->context;
    JSPropertyDescriptor limit = {.value = JS_UNDEFINED};
    JS_GetOwnProperty(context, &limit, engine->error_constructor, engine->stack_limit);
    if (!JS_IsNumber(limit.value) && the_host()->running)
        engine_give_up(engine, LO_CAUSE_UNMODELLED, "this Error.stackTraceLimit is not modelled");
    double count = JS_IsNumber(limit.value) ? number_of(context, limit.value) : 0;
    JS_DefinePropertyValue(context, error, engine->frames,
                           describe_frames(engine, below,
                                           count >= (double)MOST_FRAMES ? MOST_FRAMES
                                           : count > 0                  ? (int)count
                                                                        : 0),
                           JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
    JS_DefinePropertyGetSet(
        context, error, engine->stack, JS_DupValue(context, engine->callbacks[CALLBACK_GET_STACK]),
        JS_DupValue(context, engine->callbacks[CALLBACK_SET_STACK]), JS_PROP_CONFIGURABLE);
}

/* Only the one that the constructor has added, which is not enumerable. */
static void drop_cause(JSContext *context, JSValueConst error)
{
    JSAtom name = JS_NewAtom(context, "cause");
    JSPropertyDescriptor cause;
    if (JS_GetOwnProperty(context, &cause, error, name) > 0) {
        if (cause.flags == (JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE))
            JS_DeleteProperty(context, error, name, 0);
        JS_FreeValue(context, cause.value);
    }
    JS_FreeAtom(context, name);
}

/* The marks of opaque text are no valid characters, as in a header, though the real ones may be. */
static void guard_refusal(struct engine *engine, JSValueConst error)
{
    if (!engine->has_opaque_text || !library_holds_opaque_text(engine))
        return;
    JSValue name = JS_GetPropertyStr(engine->context, error, "name");
    const char *text = JS_IsString(name) ? JS_ToCString(engine->context, name) : NULL;
    if (text && strcmp(text, "TypeError") == 0)
        engine_unknowable(engine, "whether Node accepts text that cannot be known");
    JS_FreeCString(engine->context, text);
    JS_FreeValue(engine->context, name);
}

/* Makes a member that the constructor has added the last of its object. */
static void move_to_end(JSContext *context, JSValueConst error, JSAtom name)
{
    JSPropertyDescriptor member;
    if (JS_GetOwnProperty(context, &member, error, name) <= 0)
        return;
    if (member.flags == (JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE)) {
        JS_DeleteProperty(context, error, name, 0);
        JS_DefinePropertyValue(context, error, name, JS_DupValue(context, member.value),
                               member.flags);
    }
    JS_FreeValue(context, member.value);
    JS_FreeValue(context, member.getter);
    JS_FreeValue(context, member.setter);
}

/* V8 gives an error its stack before its other members, and leaves out the constructors of its
 * class. */
void hook_build_backtrace(JSContext *context, JSValueConst error, const char *file, int line,
                          int column, int flags)
{
    (void)flags;
    struct engine *engine = engine_of(context);
    if (!JS_IsObject(error))
        return;
    if (file && !the_host()->running)
        (void)fprintf(stderr, "%s:%d:%d: does not parse\n", file, line, column);
    if (!lo_holds(the_host()->settings.profile, LO_FACT_ERROR_CAUSE))
        drop_cause(context, error);
    guard_refusal(engine, error);
    JSValue class = JS_UNDEFINED;
    JSPropertyDescriptor constructor;
    struct qjs_object *prototype = qjs_object_of(error)->shape->prototype;
    if (prototype && prototype->cell.class_id != QJS_Proxy &&
        JS_GetOwnProperty(context, &constructor, JS_MKPTR(JS_TAG_OBJECT, prototype),
                          engine->constructor) > 0)
        class = constructor.value;
    capture_stack(engine, error, class);
    JS_FreeValue(context, class);
    static const char *const members[] = {"message", "cause", "errors"};
    for (size_t i = 0; i < sizeof members / sizeof *members; i++) {
        JSAtom name = JS_NewAtom(context, members[i]);
        move_to_end(context, error, name);
        JS_FreeAtom(context, name);
    }
}

/* With these QuickJS reports limits that V8 does not have. */
static void refuse_limit(struct engine *engine, int type, const char *text)
{
    const char *reason = "a value is too large for the engine";
    if (type == QJS_INTERNAL_ERROR && strcmp(text, "stack overflow") == 0)
        reason = "the program recurses deeper than this system's stack limit allows";
    else if (type == QJS_INTERNAL_ERROR && strcmp(text, "out of memory") == 0)
        reason = "the program outgrew the memory limit of 512 MB";
    else if (type != QJS_INTERNAL_ERROR &&
             (type != QJS_RANGE_ERROR ||
              !(strstr(text, "too many") || strstr(text, "too large") || strstr(text, "too long") ||
                strstr(text, "invalid array buffer length"))))
        return;
    engine_give_up(engine, LO_CAUSE_LIMIT, reason);
}

static JSValue throw_text(JSContext *context, int type, int with_stack, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    JSValue thrown = JS_ThrowError2(context, type, format, arguments, with_stack);
    va_end(arguments);
    return thrown;
}

JSValue hook_JS_ThrowError2(JSContext *context, int type, const char *format, va_list arguments,
                            int with_stack)
{
    struct engine *engine = engine_of(context);
    if (!the_host()->running)
        return JS_ThrowError2(context, type, format, arguments, with_stack);
    char text[TEXT_BYTES], name[TEXT_BYTES / 8];
    (void)vsnprintf(text, sizeof text, format, arguments);
    if (strcmp(text, "stack overflow") == 0 && !engine->short_stack) {
        engine_stand_in("the depth of the stack");
        widen_depth_counts(engine);
        return throw_text(context, QJS_RANGE_ERROR, with_stack, "Maximum call stack size exceeded");
    }
    refuse_limit(engine, type, text);
    /* A slip in our own JavaScript must not pass for something that the program does. */
    if (caller_of(engine) == BY_HOST &&
        (strstr(text, "not a function") || strstr(text, " property '") ||
         strstr(text, "not defined")))
        engine_give_up(engine, LO_CAUSE_UNMODELLED, "this use of Node's bindings is not modelled");
    /* V8 parses an assignment to a call, and throws when it gets there. */
    if (type == QJS_SYNTAX_ERROR && caller_of(engine) != BY_HOST &&
        (strstr(text, "invalid assignment") || strstr(text, "invalid increment")))
        engine_give_up(engine, LO_CAUSE_UNMODELLED, "this target of an assignment is not modelled");
    if (type == QJS_URI_ERROR)
        return throw_text(context, type, with_stack, "URI malformed");
    int end = 0; /* QuickJS shortens long names, so only short ones are taken. */
    if (type == QJS_REFERENCE_ERROR &&
        sscanf(text, "'%31[^']' is not defined%n", name, &end) == 1 && end > 0)
        return throw_text(context, type, with_stack, "%s is not defined", name);
    throw_text(context, type, with_stack, "");
    JSValue error = JS_GetException(context);
    JS_DefinePropertyValue(context, error, engine->message, opaque_text(engine, error_text, text),
                           JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
    return JS_Throw(context, error);
}

const char *engine_failure(struct engine *engine)
{
    static char text[4096];
    JSContext *context = engine->context;
    JSValue error = JS_GetException(context);
    size_t size = (size_t)snprintf(text, sizeof text, "%.1000s\n", engine_keep_text(engine, error));
    JSValue frames = JS_GetProperty(context, error, engine->frames);
    for (uint32_t i = 1; JS_IsObject(frames) && size < sizeof text - 300; i += 4) {
        JSValue file = JS_GetPropertyUint32(context, frames, i + 1);
        if (JS_IsUndefined(file))
            break;
        size += (size_t)snprintf(
            text + size, sizeof text - size, "    at %.200s:%.10s\n",
            engine_keep_text(engine, file),
            engine_keep_text(engine, JS_GetPropertyUint32(context, frames, i + 2)));
    }
    return text;
}

/* captureStack(object, below) */
static NATIVE(capture)
{
    if (JS_IsObject(argv[0]))
        capture_stack(engine_of(context), argv[0], argv[1]);
    return JS_UNDEFINED;
}

/* frames(limit): as describe_frames gives them. */
static NATIVE(frames)
{
    return describe_frames(engine_of(context), JS_UNDEFINED, (int)number_of(context, argv[0]));
}

/* caller(): the AUTHOR of the innermost function that is not ours. */
static NATIVE(caller)
{
    return JS_NewInt32(context, (int32_t)outside_caller_of(engine_of(context)));
}

/* authorOf(function): its AUTHOR. QuickJS's own functions count as ours. */
static NATIVE(author)
{
    return JS_NewInt32(context, (int32_t)function_author(engine_of(context), argv[0]));
}

/* line(): the entry file's running line. line(n): says that line n queued this microtask. */
static NATIVE(line)
{
    struct engine *engine = engine_of(context);
    if (!JS_IsNumber(argv[0]))
        return JS_NewInt32(context, running_place(engine).inner);
    engine->origin = (int32_t)number_of(context, argv[0]);
    return JS_UNDEFINED;
}

/* nameEntry(path, url): the names under which the entry file may be compiled. */
static NATIVE(name_entry)
{
    for (int i = 0; i < 2; i++)
        engine_of(context)->entry_names[i] = JS_ValueToAtom(context, argv[i]);
    return JS_UNDEFINED;
}

void errors_add(struct engine *engine)
{
    static const JSCFunctionListEntry functions[] = {
        JS_CFUNC_DEF("captureStack", 2, capture), JS_CFUNC_DEF("frames", 1, frames),
        JS_CFUNC_DEF("caller", 0, caller),        JS_CFUNC_DEF("line", 1, line),
        JS_CFUNC_DEF("nameEntry", 2, name_entry), JS_CFUNC_DEF("authorOf", 1, author),
    };
    JSContext *context = engine->context;
    ADD_NATIVES(engine, functions);
    engine->error_constructor = JS_GetPropertyStr(context, JS_GetGlobalObject(context), "Error");
    JS_SetPropertyStr(context, engine->error_constructor, "stackTraceLimit",
                      JS_NewInt32(context, 10));
    engine->stack = JS_NewAtom(context, "stack");
    engine->message = JS_NewAtom(context, "message");
    engine->constructor = JS_NewAtom(context, "constructor");
    engine->length = JS_NewAtom(context, "length");
    engine->stack_limit = JS_NewAtom(context, "stackTraceLimit");
    JSValue name = new_private_symbol(context, "frames");
    engine->frames = JS_ValueToAtom(context, name);
    JS_SetPropertyStr(context, engine->native, "FRAMES", name);
#define X(name) #name,
    add_enum(engine, "AUTHOR", (const char *const[]){AUTHORS(X) NULL});
#undef X
}
