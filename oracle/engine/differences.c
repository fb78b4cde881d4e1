/* Corners in which QuickJS and V8 differ. Where V8's way costs a line or two it is followed;
 * anywhere else the run is undecided. */
#include "numbers/unknown.h"

#include <math.h>
#include <string.h>

enum {
    LONGEST_STRING = (1 << 29) - 24, /* V8's String::kMaxLength. */
    SAFE_NESTING = 1000,             /* V8 runs out of stack at a few times this. */
};

static _Noreturn void refuse(struct engine *engine, const char *reason)
{
    engine_give_up(engine, LO_CAUSE_UNMODELLED, reason);
}

static bool by_program(const struct engine *engine)
{
    return outside_caller_of(engine) == BY_PROGRAM;
}

/* Whether the running function is a built-in one with one of the names, which a null ends. */
static bool in_built_in(struct engine *engine, const char *const *names)
{
    const struct qjs_frame *frame = runtime_of(engine)->frame;
    if (!frame || qjs_class_of(frame->function) != QJS_NativeFunction)
        return false;
    JSValue name = JS_GetPropertyStr(engine->context, frame->function, "name");
    const char *text = JS_IsString(name) ? JS_ToCString(engine->context, name) : NULL;
    while (text && *names && strcmp(*names, text) != 0)
        names++;
    bool found = text && *names;
    JS_FreeCString(engine->context, text);
    JS_FreeValue(engine->context, name);
    return found;
}

/* The byte of code that lies `back` bytes before the running function's next instruction. */
static int code_before(const struct engine *engine, int back)
{
    const struct qjs_frame *frame = runtime_of(engine)->frame;
    const struct qjs_code *code = frame ? qjs_code_of(frame->function) : NULL;
    return code && frame->pc >= code->bytes + back ? frame->pc[-back] : -1;
}

static bool has_own_method(JSContext *context, JSValueConst object, const char *name)
{
    JSValue method = JS_GetPropertyStr(context, object, name);
    bool found = function_author(engine_of(context), method) >= BY_PACKAGE;
    JS_FreeValue(context, method);
    return found;
}

/* Refuses a proxy that could tell in which order these traps are called. A null ends them. */
static void refuse_traps(JSContext *context, JSValueConst object, const char *const *traps)
{
    const struct qjs_proxy *proxy =
        qjs_class_of(object) == QJS_Proxy ? qjs_object_of(object)->state : NULL;
    for (; proxy && !proxy->revoked && *traps; traps++)
        if (qjs_class_of(proxy->handler) == QJS_Proxy ||
            has_own_method(context, proxy->handler, *traps))
            refuse(engine_of(context), "the order of this proxy's traps is not modelled");
}

JSValue hook_build_for_in_iterator(JSContext *context, JSValue object)
{
    static const char *const traps[] = {"getOwnPropertyDescriptor", "getPrototypeOf", NULL};
    refuse_traps(context, object, traps);
    return build_for_in_iterator(context, object);
}

/* To spread a value, QuickJS asks for its iterator twice. The first time is only to see whether it
 * is an array's, and must call no getter or trap. */
int hook_js_append_enumerate(JSContext *context, JSValue *sp)
{
    struct engine *engine = engine_of(context);
    const struct qjs_frame *outer = engine->spreading;
    engine->skips_lookup = JS_IsObject(sp[-1]) && qjs_class_of(sp[-1]) != QJS_Array;
    engine->spreading = runtime_of(engine)->frame;
    int status = js_append_enumerate(context, sp);
    engine->spreading = outer;
    return status;
}

/* An iterator that has thrown is not closed, but QuickJS closes one that it spreads or makes an
 * AggregateError of. A helper that is spread closes its own source, from language/v8-library.js. */
int hook_JS_IteratorClose(JSContext *context, JSValueConst iterator, int after_throw)
{
    static const char *const collectors[] = {"AggregateError", NULL};
    struct engine *engine = engine_of(context);
    bool spreads = engine->spreading && engine->spreading == runtime_of(engine)->frame;
    if (!after_throw || (!spreads && !in_built_in(engine, collectors)))
        return JS_IteratorClose(context, iterator, after_throw);
    JSValue thrown = JS_GetException(context),
            close = JS_GetPropertyStr(context, iterator, "return");
    bool is_ours = qjs_code_of(close) && function_author(engine, close) == BY_HOST;
    JS_FreeValue(context, close);
    JS_Throw(context, thrown);
    return is_ours ? JS_IteratorClose(context, iterator, after_throw) : -1;
}

static bool is_enumerable(const struct qjs_shape *shape, JSAtom key)
{
    for (uint32_t slot = 0; slot < shape->count; slot++)
        if (shape->keys[slot].atom == key)
            return shape->keys[slot].flags & JS_PROP_ENUMERABLE;
    return false;
}

/* A spread or Object.assign passes over a member that a getter or setter has deleted or hidden by
 * its turn. QuickJS lists them once, and copies them all. */
int hook_JS_CopyDataProperties(JSContext *context, JSValueConst target, JSValueConst source,
                               JSValueConst excluded, int assigns)
{
    struct engine *engine = engine_of(context);
    if (!JS_IsObject(source) || !by_program(engine))
        return JS_CopyDataProperties(context, target, source, excluded, assigns);
    const struct qjs_object *object = qjs_object_of(source);
    uint32_t count = object->shape->count;
    size_t size = count * sizeof(struct qjs_key);
    struct qjs_key *old = memcpy(engine_alloc(engine, size + 1), object->shape->keys, size);
    int status = JS_CopyDataProperties(context, target, source, excluded, assigns);
    bool same = object->shape->count == count && memcmp(old, object->shape->keys, size) == 0;
    for (uint32_t slot = 0; !same && slot < count; slot++)
        if (old[slot].atom && old[slot].flags & JS_PROP_ENUMERABLE &&
            !is_enumerable(object->shape, old[slot].atom))
            refuse(engine, "copying an object that loses a member meanwhile is not modelled");
    js_free(context, old);
    return status;
}

/* The wrapper of Iterator.from passes each result on as it is. */
JSValue hook_js_iterator_wrap_next(JSContext *context, JSValueConst self, int argc,
                                   JSValueConst *argv, int *done, int closes)
{
    enum { WHOLE_RESULT = 2 };
    if (closes || qjs_class_of(self) != QJS_IteratorWrap)
        return js_iterator_wrap_next(context, self, argc, argv, done, closes);
    const JSValue *iterator_and_next = qjs_object_of(self)->state;
    *done = WHOLE_RESULT;
    JSValue result = JS_Call(context, iterator_and_next[1], iterator_and_next[0], 0, NULL);
    if (!JS_IsObject(result) && !JS_IsException(result))
        refuse(engine_of(context), "an iterator whose result is no object is not modelled");
    return result;
}

/* The other functions of Array, Object and Reflect call the same traps as V8's. */
void *hook_get_proxy_method(JSContext *context, JSValue *method, JSValueConst object, JSAtom name)
{
    static const char *const differing[] = {
        "at",   "toReversed", "toSpliced",        "with", "isFrozen", "isSealed",
        "bind", "create",     "defineProperties", NULL};
    static const char *const traps[] = {
        "has", "ownKeys", "getOwnPropertyDescriptor", "getPrototypeOf", "isExtensible", NULL};
    struct engine *engine = engine_of(context);
    int opcode = code_before(engine, QJS_WITH_BYTES);
    bool in_with = opcode >= QJS_WITH_GET_VAR && opcode <= QJS_WITH_GET_REF &&
                   code_before(engine, 1) == true; /* Its last operand says so. */
    if (in_with || in_built_in(engine, differing))
        refuse_traps(context, object, traps);
    return get_proxy_method(context, method, object, name);
}

/* Only the engine's own functions are on the stack between two levels of a nested array. */
static void guard_nested_text(struct engine *engine)
{
    int depth = 0;
    for (const struct qjs_frame *frame = runtime_of(engine)->frame;
         frame && !qjs_code_of(frame->function); frame = frame->caller)
        if (++depth > 2 * SAFE_NESTING) /* A toString and a join for each. */
            refuse(engine, "the text of an array that holds itself, or of such depth, is not "
                           "modelled");
}

void guard_object_text(struct engine *engine, JSValueConst object)
{
    if (qjs_class_of(object) == QJS_Array)
        guard_nested_text(engine);
    else if (code_before(engine, 1) == QJS_GET_FOR_UPDATE &&
             has_own_method(engine->context, object, "toString"))
        refuse(engine, "how often an update converts its key is not modelled");
}

/* V8 gives a sloppy function these as its own. language/functions.js adds them to a listing. */
void guard_key(struct engine *engine, JSValueConst key)
{
    static const char *const askers[] = {"hasOwnProperty", "hasOwn", "getOwnPropertyDescriptor",
                                         NULL};
    const struct qjs_string *text = JS_VALUE_GET_PTR(key);
    if (JS_VALUE_GET_TAG(key) == JS_TAG_STRING && text->length == strlen("caller") &&
        !memcmp(text->text, "caller", text->length) && caller_of(engine) == BY_PROGRAM &&
        in_built_in(engine, askers))
        refuse(engine, "a function's caller is not modelled");
}

int64_t hook_JS_FlattenIntoArray(JSContext *context, JSValueConst target, JSValueConst source,
                                 int64_t length, int64_t index, int depth, JSValueConst map,
                                 JSValueConst self)
{
    bool limited = depth > SAFE_NESTING;
    index = JS_FlattenIntoArray(context, target, source, length, index,
                                limited ? SAFE_NESTING : depth, map, self);
    const struct qjs_object *flat = qjs_object_of(target);
    for (uint32_t i = 0; limited && qjs_class_of(target) == QJS_Array && i < flat->array.count; i++)
        if (qjs_class_of(((JSValue *)flat->array.items)[i]) == QJS_Array)
            engine_unknowable(engine_of(context), "the depth of the stack");
    return index;
}

JSValue hook_js_new_string_rope(JSContext *context, JSValue left, JSValue right)
{
    JSValue joined = js_new_string_rope(context, left, right);
    if (JS_VALUE_GET_TAG(joined) == JS_TAG_STRING_ROPE &&
        ((struct qjs_rope *)JS_VALUE_GET_PTR(joined))->length > LONGEST_STRING)
        engine_give_up(engine_of(context), LO_CAUSE_LIMIT, "a value is too large for the engine");
    return joined;
}

static bool has_enumerable_key(const struct qjs_object *object)
{
    for (uint32_t slot = 0; slot < object->shape->count; slot++)
        if (object->shape->keys[slot].atom && object->shape->keys[slot].flags & JS_PROP_ENUMERABLE)
            return true;
    return false;
}

int hook_JS_GetOwnPropertyNamesInternal(JSContext *context, JSPropertyEnum **keys, uint32_t *count,
                                        struct qjs_object *object, int flags)
{
    struct engine *engine = engine_of(context);
    bool unlisted = false;
    for (int i = 0; i < UNLISTED_OBJECTS; i++)
        unlisted |= object == engine->unlisted[i];
    /* A for-in over a function passes through Function.prototype, and shows nothing of it. */
    if (unlisted && flags & (JS_GPN_ENUM_ONLY | JS_GPN_SET_ENUM))
        unlisted = has_enumerable_key(object);
    if (unlisted && flags & JS_GPN_STRING_MASK && by_program(engine))
        refuse(engine, "listing the members of this object is not modelled");
    return JS_GetOwnPropertyNamesInternal(context, keys, count, object, flags);
}

/* Where we have put an accessor on one of Node's objects, Node mostly has a plain value. */
JSValue hook_js_object_getOwnPropertyDescriptor(JSContext *context, JSValueConst self, int argc,
                                                JSValueConst *argv, int magic)
{
    struct engine *engine = engine_of(context);
    JSValue found = js_object_getOwnPropertyDescriptor(context, self, argc, argv, magic);
    if (!JS_IsObject(found) || caller_of(engine) != BY_PROGRAM ||
        the_host()->settings.profile->browser)
        return found;
    JSValue getter = JS_GetPropertyStr(context, found, "get");
    if (qjs_code_of(getter) && function_author(engine, getter) == BY_HOST)
        refuse(engine, "the descriptor of this member is not modelled");
    JS_FreeValue(context, getter);
    return found;
}

/* V8 remembers the class that made an object, and Node prints it. */
int hook_JS_SetPrototypeInternal(JSContext *context, JSValueConst object, JSValueConst prototype,
                                 int throws)
{
    struct qjs_object *old =
        qjs_class_of(object) == QJS_Object ? qjs_object_of(object)->shape->prototype : NULL;
    if (old && JS_IsNull(prototype) && by_program(engine_of(context)) &&
        has_own_method(context, JS_MKPTR(JS_TAG_OBJECT, old), "constructor"))
        refuse(engine_of(context), "an instance that has lost its prototype is not modelled");
    return JS_SetPrototypeInternal(context, object, prototype, throws);
}

static bool is_prototype_of(JSContext *context, JSValueConst object, enum qjs_class class)
{
    JSValue prototype = JS_GetClassProto(context, class);
    JS_FreeValue(context, prototype); /* The context holds it. */
    const struct qjs_object *own = qjs_object_of(prototype), *given = qjs_object_of(object);
    /* Typed arrays have their members one step further up. */
    return given == own || (class == QJS_Uint8Array && given == own->shape->prototype);
}

/* Whether the program is changing a prototype on which our bindings rely, where Node's C++ would
 * look inside the object. */
static bool changes_prototype(JSContext *context, JSValueConst object)
{
    static const enum qjs_class classes[] = {
        QJS_Object,  QJS_Array,   QJS_String,      QJS_RegExp,     QJS_Map,          QJS_Set,
        QJS_WeakMap, QJS_WeakSet, QJS_ArrayBuffer, QJS_Uint8Array, QJS_ArrayIterator};
    for (size_t i = 0; i < sizeof classes / sizeof *classes; i++)
        if (is_prototype_of(context, object, classes[i]))
            return caller_of(engine_of(context)) == BY_PROGRAM;
    return false;
}

/* Refuses to lose a standard member. One that the program has added may go, and so may the
 * accessor __proto__, which careful programs delete. */
static void guard_member(JSContext *context, JSValueConst object, JSAtom key)
{
    JSPropertyDescriptor member;
    if (JS_GetOwnProperty(context, &member, object, key) <= 0)
        return;
    bool is_accessor = member.flags & JS_PROP_GETSET;
    JSValue function = is_accessor ? member.getter : member.value;
    bool is_proto = is_accessor && qjs_class_of(member.setter) == QJS_NativeFunction;
    if (JS_IsFunction(context, function) && !is_proto &&
        function_author(engine_of(context), function) == BY_HOST)
        refuse(engine_of(context), "taking a member from a built-in prototype is not modelled");
    JS_FreeValue(context, member.value);
    JS_FreeValue(context, member.getter);
    JS_FreeValue(context, member.setter);
}

static void guard_accessor(JSContext *context, JSValueConst object, JSAtom key)
{
    struct engine *engine = engine_of(context);
    /* If it throws at an await, QuickJS does not throw into the function. */
    if (key == engine->constructor &&
        (qjs_class_of(object) == QJS_Promise || is_prototype_of(context, object, QJS_Promise)))
        refuse(engine, "an accessor for a promise's constructor is not modelled");
    if (!changes_prototype(context, object))
        return;
    if (key & qjs_index_atom) /* It would see our bindings fill their arrays. */
        refuse(engine, "an accessor for an index of a built-in prototype is not modelled");
    guard_member(context, object, key);
}

int hook_JS_DefineProperty(JSContext *context, JSValueConst object, JSAtom key, JSValueConst value,
                           JSValueConst getter, JSValueConst setter, int flags)
{
    if (flags & (JS_PROP_HAS_GET | JS_PROP_HAS_SET) && the_host()->running)
        guard_accessor(context, object, key);
    return JS_DefineProperty(context, object, key, value, getter, setter, flags);
}

int hook_JS_DeleteProperty(JSContext *context, JSValueConst object, JSAtom key, int flags)
{
    if (!(key & qjs_index_atom) && the_host()->running && changes_prototype(context, object))
        guard_member(context, object, key);
    return JS_DeleteProperty(context, object, key, flags);
}

/* The sign of a computed NaN depends on whether V8 has folded the expression. */
static void guard_nan(JSContext *context, JSValueConst value)
{
    if (JS_VALUE_GET_TAG(value) == JS_TAG_FLOAT64 && isnan(JS_VALUE_GET_FLOAT64(value)) &&
        signbit(JS_VALUE_GET_FLOAT64(value)) && by_program(engine_of(context)))
        engine_unknowable(engine_of(context), "the bits of a NaN");
}

JSValue hook_js_typed_array_get_buffer(JSContext *context, JSValueConst self)
{
    enum qjs_class class = qjs_class_of(self);
    bool floats = class == QJS_Float32Array || class == QJS_Float64Array;
    for (uint32_t i = 0; floats && i < qjs_object_of(self)->array.count; i++)
        guard_nan(context, JS_GetPropertyUint32(context, self, i));
    return js_typed_array_get_buffer(context, self);
}

JSValue hook_js_dataview_setValue(JSContext *context, JSValueConst self, int argc,
                                  JSValueConst *argv, int class)
{
    guard_nan(context, argv[1]);
    return js_dataview_setValue(context, self, argc, argv, class);
}

/* V8 breaks lines for an indentation between 0 and 1. */
JSValue hook_js_json_stringify(JSContext *context, JSValueConst self, int argc, JSValueConst *argv)
{
    if (number_of(context, argv[2]) > 0 && number_of(context, argv[2]) < 1)
        refuse(engine_of(context), "this indentation of JSON is not modelled");
    return js_json_stringify(context, self, argc, argv);
}

/* The error of Promise.any, to which QuickJS gives neither a message nor a stack. */
JSValue hook_js_aggregate_error_constructor(JSContext *context, JSValueConst errors)
{
    JSValue error = js_aggregate_error_constructor(context, errors);
    JS_DefinePropertyValue(context, error, engine_of(context)->message,
                           JS_NewString(context, "All promises were rejected"),
                           JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
    hook_build_backtrace(context, error, NULL, 0, 0, 0);
    return error;
}

/* hideKeys(object): the program may not list them. */
static NATIVE(hide_keys)
{
    const struct qjs_object **unlisted = engine_of(context)->unlisted;
    assert(!unlisted[UNLISTED_OBJECTS - 1]);
    while (*unlisted)
        unlisted++;
    *unlisted = qjs_object_of(argv[0]);
    return JS_UNDEFINED;
}

void differences_add(struct engine *engine)
{
    static const JSCFunctionListEntry functions[] = {JS_CFUNC_DEF("hideKeys", 1, hide_keys)};
    ADD_NATIVES(engine, functions);
}
