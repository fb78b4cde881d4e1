/* Shared by the files of the engine. */
#ifndef ENGINE_INTERNAL_H
#define ENGINE_INTERNAL_H

#include "engine.h"
#include "layout.h"

/* clang-format off */
/* What oracle/host hands to the engine, through native.setCallback. */
#define CALLBACKS(X)                                                                          \
    X(DISPATCH)      /* (kind, id, a, b, data): takes the calls of program.h. */              \
    X(TRACK)         /* (promise, reason, handled): hears of rejections. */                   \
    X(WRAP_REACTION) /* (handler, line, rejects): if set, gives what a promise calls instead. */\
    X(IMPORT)        /* (referrer, specifier, options): gives the promise of import(). */     \
    X(IMPORT_META)   /* (owner, meta): fills in a module's import.meta. */                    \
    X(CORRECT_EVAL)  /* (source): gives the text to run for eval or new Function. */          \
    X(GET_STACK)     /* The accessors of every error's stack. */                              \
    X(SET_STACK)                                                                              \
    X(THROWN)        /* Not a callback: the last exception that left a call. */
#define X(name) CALLBACK_##name,
enum callback { CALLBACKS(X) CALLBACK_COUNT };
#undef X

/* Whose code a function is. */
#define AUTHORS(X) X(HOST) X(LIBRARY) X(PACKAGE) X(PROGRAM)
#define X(name) BY_##name,
enum author { AUTHORS(X) };
#undef X
/* clang-format on */

enum { SPIN_VARIABLES = 64, UNLISTED_OBJECTS = 4 };

/* The last test of the clock, for numbers/spin.c. */
struct spin {
    const uint8_t *place;
    uint32_t reading, since;
    double end;
    int turns;
    struct engine_hash state;
    JSValue variables[SPIN_VARIABLES];
};

/* Of these members, only `callbacks`, `changes` and the two flags about wake-ups are part of a
 * fingerprint. The rest must not let a program tell two heaps apart between calls. */
struct engine {
    JSRuntime *runtime;
    JSContext *context;
    JSValue native, load, modules;
    JSValue callbacks[CALLBACK_COUNT];
    uint64_t changes; /* A hash of changes that no walk of the heap would find. */
    size_t first_collection;
    size_t allocated;    /* By the program, roughly, including what it has freed. */
    bool awaits_wake_up; /* Something runs as soon as anything at all wakes the loop. */
    bool loaded_library; /* Real Node has filled its young heap, and may collect it at any time. */
    int32_t lineage[2];  /* For the ids of host/loop/core.js: any values will do. */
    /* Of the running call. */
    size_t steps;       /* Since it began, or the clock was read. */
    unsigned uncounted; /* Above 0 while the steps are not the program's. */
    unsigned questions;
    unsigned traced;  /* The microtasks whose run was reported. */
    int32_t origin;   /* When tracing: the line that queued the running microtask. */
    bool short_stack; /* The system allows less stack than V8 would need. */
    /* Unknown numbers and opaque text. */
    uint32_t readings, readings_before_call, sealed_readings, samples;
    const struct treated *treated;
    const struct qjs_frame *json_frame;
    const struct qjs_frame *spreading; /* The frame that is spreading an iterable, if any. */
    struct spin spin;
    JSValue power; /* The engine's own Math.pow. */
    bool has_opaque_text;
    bool hides_digits; /* Opaque text stands for those of a random number. */
    size_t chance_bytes;
    const char *last_veiled;
    /* differences.c */
    const struct qjs_object *unlisted[UNLISTED_OBJECTS]; /* Their keys are not as Node has them. */
    bool skips_lookup; /* The next property that is looked up is taken to be undefined. */
    /* errors.c and promises.c */
    JSValue error_constructor, last_rejected;
    JSAtom stack, message, constructor, stack_limit, frames, length;
    JSAtom entry_names[2]; /* Its path and its URL. */
    qjs_evaluator *evaluate;
};

/* Generated from oracle/host by compile.c; a null name ends the table. */
struct builtin {
    const char *name;
    const char *bytecode;
    size_t size;
};
extern const struct builtin engine_builtins[];

static inline struct engine *engine_of(JSContext *context)
{
    (void)context;
    return the_engine();
}

static inline struct qjs_runtime *runtime_of(const struct engine *engine)
{
    return (struct qjs_runtime *)engine->runtime;
}

/* The signature of every function that JavaScript can call. QuickJS pads `argv` with undefined up
 * to the length with which the function is listed. */
#define NATIVE(name)                                                                               \
    JSValue name(JSContext *context, __attribute__((unused)) JSValueConst self,                    \
                 __attribute__((unused)) int argc, __attribute__((unused)) JSValueConst *argv)

#define ADD_NATIVES(engine, list)                                                                  \
    JS_SetPropertyFunctionList((engine)->context, (engine)->native, list,                          \
                               sizeof(list) / sizeof *(list))

/* engine.c */
struct engine_host *the_host(void);
void engine_set_host(struct engine_host *host);
/* Starts an engine in an empty heap, and gives the exports of one module of oracle/host. */
JSValue engine_start(struct engine_host *host, const char *module);
/* The pending exception as text, with its stack. For faults of our own. */
const char *engine_failure(struct engine *engine);
void *engine_alloc(struct engine *engine, size_t size);
const char *engine_keep_text(struct engine *engine, JSValueConst text);
void engine_note_change(struct engine *engine, const void *bytes, size_t size);
double engine_request(struct engine *engine, struct lo_op op);
_Noreturn void engine_give_up(struct engine *engine, enum lo_cause cause, const char *reason);
_Noreturn void engine_unknowable(struct engine *engine, const char *what);
_Noreturn void engine_out_of_time(struct engine *engine);
/* Notes the use of a stand-in, and says whether to take its second value. */
bool engine_stand_in(const char *what);

/* frames.c */
/* The innermost frame of a function written in JavaScript, or null. */
const struct qjs_frame *running_frame(const struct engine *engine);
/* Whether the library is running, in a call that was handed opaque text or an unknown number. */
bool library_holds_opaque_text(const struct engine *engine);
enum author function_author(const struct engine *engine, JSValueConst function);
enum author caller_of(const struct engine *engine);
/* The same, but past our own functions. */
enum author outside_caller_of(const struct engine *engine);
/* How far the running code may look into opaque text. */
enum insight { SEES_NOTHING, SEES_TRACES, SEES_ALL };
enum insight insight_of(const struct engine *engine);
struct place {
    int32_t inner, outer; /* The entry file's lines on the call stack, or 0. */
};
struct place running_place(const struct engine *engine);
/* The entry file's line on which a frame stands, or 0 for a frame of another file. */
int32_t entry_line_of(const struct engine *engine, const struct qjs_frame *frame);
/* [the entry file's line (-1 for no limit), then the name, file, line and column of each of `limit`
 * frames], starting above the function `below`, if that is on the stack. */
JSValue describe_frames(struct engine *engine, JSValueConst below, int limit);

/* opaque.c */
/* A string that stands for text about `what`; `hint` is for people who read an error. */
JSValue opaque_text(struct engine *engine, const char *what, const char *hint);
bool is_opaque(JSValueConst value);
/* Text that stands for a Date header. The program may not look into it either. */
bool is_made_up_date(JSValueConst value);
/* Gives up if the value is opaque and the running code may not look into it. */
void opaque_guard(struct engine *engine, JSValueConst value);
/* The same for a view of bytes, such as a Buffer, that holds opaque text. */
void opaque_guard_bytes(struct engine *engine, JSValueConst view);
/* The same, whichever code is running. */
void opaque_refuse(struct engine *engine, JSValueConst value);
/* An unknowable number if the running code may not look into the value. Else undefined. */
JSValue opaque_length(struct engine *engine, JSValueConst value);
/* Gives up if output holds opaque text. */
void opaque_guard_output(struct engine *engine, const char *text, size_t size);
/* Replaces each opaque text by U+FFFC, or by its hint, and returns the new size. */
size_t opaque_replace(char *text, size_t size, bool with_hints);
void on_veil_touched(const uint8_t *byte, bool again);

/* differences.c. Each gives up where V8 would treat the value in another way. */
void guard_object_text(struct engine *engine, JSValueConst object);
void guard_key(struct engine *engine, JSValueConst key);

/* bindings/text.c */
/* Each longest start of a sequence that does not go on becomes one U+FFFD, as the Encoding standard
 * says; or, if strict, makes the result undefined. */
JSValue decode_utf8(JSContext *context, const uint8_t *bytes, size_t size, bool strict);
/* The UTF-8 of a string, with U+FFFD for each lone surrogate. Free it with JS_FreeCString. */
const char *well_formed(JSContext *context, JSValueConst string, size_t *size);

/* promises.c */
void mark_handled(struct engine *engine, JSValueConst promise);
/* Tells an explanation that the oldest microtask, if there is one, is about to run. */
void trace_microtask_run(struct engine *engine);

/* heap/fingerprint.c */
struct heap_index;
void describe_base(struct heap_index *index);
/* In the middle of a call, with its frames. */
struct engine_hash running_fingerprint(struct engine *engine, uint32_t recent_after);

/* natives.c */
/* 0 for anything but a number. */
double number_of(JSContext *context, JSValueConst value);
/* native[table][name] = its place in the list, which a null ends. */
void add_enum(struct engine *engine, const char *table, const char *const *names);
/* The bytes of an ArrayBuffer or a view. Null, with an exception, for anything else. */
uint8_t *bytes_of(JSContext *context, JSValueConst value, size_t *size);
/* Takes over the items. */
JSValue new_array(JSContext *context, const JSValue *items, uint32_t count);
/* A key that no reflection shows. */
JSValue new_private_symbol(JSContext *context, const char *description);

/* Each adds its functions to `native`. */
#define NATIVE_PARTS(X)                                                                            \
    X(natives)                                                                                     \
    X(codecs)                                                                                      \
    X(differences)                                                                                 \
    X(errors)                                                                                      \
    X(files)                                                                                       \
    X(http)                                                                                        \
    X(library)                                                                                     \
    X(modules)                                                                                     \
    X(numbers)                                                                                     \
    X(objects)                                                                                     \
    X(opaque)                                                                                      \
    X(promises)                                                                                    \
    X(text)
#define X(part) void part##_add(struct engine *engine);
NATIVE_PARTS(X)
#undef X

#endif
