/* Shared by the files of the engine. */
#ifndef ENGINE_INTERNAL_H
#define ENGINE_INTERNAL_H

#include "engine.h"

#include <quickjs.h>

enum error_type { TYPE_ERROR, RANGE_ERROR, REFERENCE_ERROR, SYNTAX_ERROR, ERROR_TYPES };

struct engine {
    struct engine_host *host;
    JSRuntime *runtime;
    JSContext *context;
    JSValue native, load, builtins;
    JSValue dispatch, track; /* core.js: takes the calls; hears of rejections. */
    JSValue thrown;
    unsigned steps;     /* Interrupts since the call began or the clock was read. */
    unsigned uncounted; /* Above 0 while the steps are not the program's. */
    int32_t origin;     /* When tracing: the line that queued the running microtask. */
    bool short_stack;   /* The system allows less stack than V8 would need. */
    /* errors.c */
    JSValue error_constructor, error_prototypes[ERROR_TYPES];
    JSClassID error_class;
    JSAtom stack, message, line_number;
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
    return JS_GetContextOpaque(context);
}

/* The signature of every function that JavaScript can call. */
#define NATIVE(name)                                                                               \
    JSValue name(JSContext *context, __attribute__((unused)) JSValueConst self,                    \
                 __attribute__((unused)) int argc, __attribute__((unused)) JSValueConst *argv)

/* engine.c */
double engine_request(struct engine *engine, struct lo_op op);
_Noreturn void engine_give_up(struct engine *engine, enum lo_cause cause, const char *reason);
/* Notes the use of a stand-in, and says whether to take its second value. */
bool engine_stand_in(struct engine *engine, const char *what);

/* errors.c */
void errors_init(struct engine *engine);
struct place {
    int32_t inner, outer; /* The entry file's lines on the call stack, or 0. */
    uint32_t hash;        /* Of the whole stack. */
};
struct place running_place(struct engine *engine);

/* Each adds its functions to `native`. */
void natives_add(struct engine *engine);
void files_add(struct engine *engine);
void modules_add(struct engine *engine);

#endif
