/* All that the engine knows of QuickJS's private structures. It holds for one build of QuickJS, the
 * one whose hash cmake/quickjs.cmake checks; the offsets are those of its debug information.
 * Members that the engine does not read are padding. */
#ifndef ENGINE_LAYOUT_H
#define ENGINE_LAYOUT_H

#include <quickjs.h>

#include <assert.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

struct qjs_object;

#define CALL(name, result, parameters) result name parameters;
#define HOOK(name, result, parameters)                                                             \
    CALL(name, result, parameters) CALL(hook_##name, result, parameters)
#include "hooks.def" /* NOLINT(readability-redundant-declaration) */
#undef HOOK
#undef CALL

/* clang-format off */
#define QJS_CLASSES(X)                                                                             \
    X(None) X(Object) X(Array) X(Error) X(Number) X(String) X(Boolean) X(Symbol) X(Arguments)      \
    X(MappedArguments) X(Date) X(Module) X(NativeFunction) X(Function) X(BoundFunction)            \
    X(NativeClosure) X(GeneratorFunction) X(ForInIterator) X(RegExp) X(ArrayBuffer)                \
    X(SharedArrayBuffer) X(Uint8ClampedArray) X(Int8Array) X(Uint8Array) X(Int16Array)             \
    X(Uint16Array) X(Int32Array) X(Uint32Array) X(BigInt64Array) X(BigUint64Array) X(Float16Array) \
    X(Float32Array) X(Float64Array) X(DataView) X(BigInt) X(Map) X(Set) X(WeakMap) X(WeakSet)      \
    X(Iterator) X(IteratorConcat) X(IteratorHelper) X(IteratorWrap) X(MapIterator) X(SetIterator)  \
    X(ArrayIterator) X(StringIterator) X(RegExpStringIterator) X(Generator) X(Global) X(Proxy)     \
    X(Promise) X(Resolver) X(Rejecter) X(AsyncFunction) X(AwaitResolver) X(AwaitRejecter)          \
    X(AsyncFromSyncIterator) X(AsyncGeneratorFunction) X(AsyncGenerator) X(WeakRef)                \
    X(FinalizationRegistry)
#define X(name) QJS_##name,
enum qjs_class { QJS_CLASSES(X) QJS_CLASS_COUNT };
#undef X

enum qjs_opcode {
    QJS_GET_FOR_UPDATE = 69, QJS_WITH_GET_VAR = 113, QJS_WITH_GET_REF = 117,
    QJS_NEG = 138, QJS_PLUS = 139, QJS_DEC = 140, QJS_INC = 141, QJS_POST_DEC = 142,
    QJS_POST_INC = 143, QJS_MUL = 152, QJS_DIV = 153, QJS_MOD = 154, QJS_ADD = 155, QJS_SUB = 156,
    QJS_POW = 157, QJS_LT = 161, QJS_LTE = 162, QJS_GT = 163, QJS_GTE = 164,
};
enum qjs_cell_type {
    QJS_CELL_OBJECT, QJS_CELL_CODE, QJS_CELL_SHAPE, QJS_CELL_VARIABLE, QJS_CELL_COROUTINE,
    QJS_CELL_CONTEXT, QJS_CELL_MODULE,
};
enum qjs_error_type {
    QJS_EVAL_ERROR, QJS_RANGE_ERROR, QJS_REFERENCE_ERROR, QJS_SYNTAX_ERROR, QJS_TYPE_ERROR,
    QJS_URI_ERROR, QJS_INTERNAL_ERROR,
};
#define QJS_MODULE_STATUSES(X) \
    X(UNLINKED) X(LINKING) X(LINKED) X(EVALUATING) X(EVALUATING_ASYNC) X(EVALUATED)
#define X(name) QJS_##name,
enum qjs_module_status { QJS_MODULE_STATUSES(X) };
#undef X
enum qjs_equality { QJS_STRICT, QJS_SAME_VALUE, QJS_SAME_VALUE_ZERO };
/* clang-format on */

enum { QJS_STRING_HINT, QJS_NUMBER_HINT, QJS_NO_HINT };
enum {
    QJS_STEPS_PER_INTERRUPT = 10000,
    QJS_WITH_BYTES = 10,              /* The size of an instruction of a `with` statement. */
    QJS_PRIVATE_HASH = (1 << 30) - 1, /* The hash that marks a symbol as private. */
    QJS_ASYNC_FRAME = 1 << 2,         /* In a frame's mode. */
    QJS_SPARE_FRAME_BIT = 1 << 8,
};
static const uint32_t qjs_index_atom = 1U << 31; /* Set in an atom that is an array index. */

struct qjs_link {
    struct qjs_link *previous, *next;
};

#define QJS_EACH(item, list)                                                                       \
    for (struct qjs_link * (item) = (list)->next; (item) != (list); (item) = (item)->next)

/* The start of everything that the cycle collector knows. */
struct qjs_cell {
    int references;
    uint8_t type : 4, marks : 4;
    uint8_t flags;
    uint16_t class_id;
    struct qjs_link link;
};

static inline struct qjs_cell *qjs_cell_of(struct qjs_link *link)
{
    return (struct qjs_cell *)((char *)link - offsetof(struct qjs_cell, link));
}

/* In an object's flags, and in a variable's. */
enum { QJS_EXTENSIBLE = 1, QJS_FAST_ARRAY = 8, QJS_CONSTRUCTOR = 16, QJS_DETACHED = 1 };

struct qjs_string {
    int references;
    uint32_t length : 31, wide : 1;
    uint32_t hash : 30, atom_type : 2;
    uint32_t next_atom;
    uint8_t text[];
};
enum { QJS_STRING_ATOM = 1, QJS_REGISTERED_SYMBOL };

struct qjs_rope {
    int references;
    uint32_t length;
    uint8_t wide;
    JSValue left, right;
};

struct qjs_big_int {
    int references;
    uint32_t length;
    uint64_t limbs[];
};

struct qjs_shape {
    struct qjs_cell cell;
    uint8_t shared;
    uint32_t hash, mask, room, count, deleted;
    void *next;
    struct qjs_object *prototype;
    struct qjs_key {
        uint32_t next : 26, flags : 6;
        JSAtom atom; /* 0 once deleted. */
    } keys[];        /* The block starts earlier, with mask + 1 words of hash table. */
};

union qjs_property {
    JSValue value;
    void *pointers[2]; /* A getter and a setter, or a variable. */
};

enum { QJS_STRICT_MODE = 1 }; /* In the mode of a function's code. */

/* How the state of JSON.stringify begins. */
struct qjs_json_writer {
    JSValue replacer, open_objects;
};

struct qjs_code {
    struct qjs_cell cell;
    uint8_t mode;
    uint8_t : 4, suspends : 2, : 2; /* It is a generator, async, or both. */
    uint8_t : 2, has_debug : 1;
    uint8_t *bytes;
    int size;
    JSAtom name;
    void *variable_names, *closure_names;
    uint16_t argument_count, variable_count, declared_arguments, stack_size, captured_count;
    JSContext *realm;
    JSValue *constants;
    int constant_count, closure_count;
    JSAtom file;
    int source_size, lines_size;
    uint8_t *lines;
    char *source;
};
int qjs_line_of(const struct qjs_code *code, uint32_t offset,
                int *column) __asm__("find_line_num.isra.0");

struct qjs_frame {
    struct qjs_frame *caller;
    JSValue function;
    JSValue *arguments, *variables;
    struct qjs_variable **captured;
    const uint8_t *pc;
    int argument_count, mode;
    JSValue *top; /* Of a suspended frame's operands; null while it runs. */
};

/* A variable that a closure has captured. */
struct qjs_variable {
    struct qjs_cell cell;
    JSValue *value;
    uint16_t index; /* These two only until it is detached from its frame. */
    struct qjs_frame *frame;
};

/* The frame of an async function or a generator. */
struct qjs_coroutine {
    struct qjs_cell cell;
    JSValue self;
    int argument_count, throwing, completed;
    JSValue resolvers[2];
    struct qjs_frame frame;
};

struct qjs_buffer {
    int size, most;
    uint8_t detached, shared;
    uint8_t *bytes;
    struct qjs_link views;
    void *opaque;
    JSFreeArrayBufferDataFunc *release;
};

struct qjs_view {
    struct qjs_link link;
    struct qjs_object *object, *buffer;
    uint32_t offset, size;
    int follows_buffer;
};

struct qjs_map {
    int weak;
    struct qjs_link entries;
};

struct qjs_entry {
    int references;
    int8_t removed;
    struct qjs_link link;
    void *next;
    JSValue key, value;
};

static inline struct qjs_entry *qjs_entry_of(struct qjs_link *link)
{
    return (struct qjs_entry *)((char *)link - offsetof(struct qjs_entry, link));
}

struct qjs_iterator {
    JSValue over;
    int kind;
    uint32_t index;
    struct qjs_entry *entry; /* Only in the iterator of a map or set, which has no index. */
};

struct qjs_promise {
    int state;
    struct qjs_link reactions[2];
    int handled;
    JSValue result;
};

struct qjs_reaction {
    struct qjs_link link;
    JSValue values[3]; /* Two resolvers, then the handler. */
};

struct qjs_resolver {
    JSValue promise;
    struct {
        int references, used;
    } *state;
};

struct qjs_bound {
    JSValue function, self;
    int count;
    JSValue arguments[];
};

struct qjs_native_closure {
    void *function;
    uint8_t length, count;
    uint16_t magic;
    JSValue values[];
};

struct qjs_proxy {
    JSValue target, handler;
    uint8_t callable, revoked;
};

struct qjs_generator {
    int state;
    struct qjs_coroutine *coroutine;
};

struct qjs_async_generator {
    void *object;
    struct qjs_generator generator;
    struct qjs_link requests;
};

struct qjs_object {
    struct qjs_cell cell;
    uint32_t weak_references;
    struct qjs_shape *shape;
    union qjs_property *properties;
    union {
        void *state;
        JSValue value;
        struct {
            struct qjs_code *code;
            struct qjs_variable **closure;
            struct qjs_object *home;
        } function;
        struct {
            JSContext *realm;
            void *function;
            uint8_t length, convention;
            int16_t magic;
        } native;
        struct {
            struct qjs_view *view;
            void *items;
            uint32_t count;
        } array;
        struct qjs_string *pattern[2]; /* Its text, and its compiled form. */
    };
};

struct qjs_module {
    struct qjs_cell cell;
    JSAtom name;
    struct qjs_link link;
    struct qjs_request {
        JSAtom specifier;
        struct qjs_module *module;
        JSValue attributes;
    } *requests;
    int request_count;
    char exports_and_imports[52];
    JSValue namespace, function;
    void *initialize;
    int8_t awaits, resolved, function_made, status;
    int depth_first[2];
    struct qjs_module *below, **waiting;
    int waiting_count, waiting_room, waits_for, is_async;
    int64_t async_order;
    struct qjs_module *cycle_root;
    JSValue promise, resolvers[2];
    int8_t threw;
    JSValue thrown, meta, owner;
};

struct qjs_job {
    struct qjs_link link;
    JSContext *realm;
    JSJobFunc *function;
    int count;
    JSValue arguments[];
};

struct qjs_runtime {
    char to_atoms[96];
    struct qjs_string **atoms;
    char to_cells[32];
    struct qjs_link cells;
    char to_threshold[40];
    size_t collect_at;
    char to_frame[64];
    struct qjs_frame *frame;
    char to_jobs[32];
    struct qjs_link jobs;
};

typedef JSValue qjs_evaluator(JSContext *context, JSValueConst self, const char *source,
                              size_t size, const char *file, int flags, int scope);

struct qjs_context {
    char to_steps[432];
    int steps_to_interrupt;
    struct qjs_link modules;
    void *compile_pattern;
    qjs_evaluator *evaluate;
};

static_assert(offsetof(struct qjs_object, state) == 48, "JSObject");
static_assert(offsetof(struct qjs_shape, keys) == 64, "JSShape");
static_assert(offsetof(struct qjs_code, source) == 128, "JSFunctionBytecode");
static_assert(offsetof(struct qjs_coroutine, frame) == 88, "JSAsyncFunctionState");
static_assert(offsetof(struct qjs_module, owner) == 304, "JSModuleDef");
static_assert(offsetof(struct qjs_runtime, jobs) == 304, "JSRuntime");
static_assert(offsetof(struct qjs_context, evaluate) == 464, "JSContext");
static_assert(QJS_Proxy == 50 && QJS_CLASS_COUNT == 62, "JSClassID");

static inline struct qjs_object *qjs_object_of(JSValueConst value)
{
    return JS_IsObject(value) ? JS_VALUE_GET_PTR(value) : NULL;
}

static inline enum qjs_class qjs_class_of(JSValueConst value)
{
    return JS_IsObject(value) ? qjs_object_of(value)->cell.class_id : QJS_None;
}

/* Null for anything but a function written in JavaScript. */
static inline struct qjs_code *qjs_code_of(JSValueConst function)
{
    enum qjs_class class = qjs_class_of(function);
    bool has_code = class == QJS_Function || class == QJS_GeneratorFunction ||
                    class == QJS_AsyncFunction || class == QJS_AsyncGeneratorFunction;
    return has_code ? qjs_object_of(function)->function.code : NULL;
}

#endif
