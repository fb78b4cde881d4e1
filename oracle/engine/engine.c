#include "internal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum {
    /* QuickJS interrupts every 10,000 steps; a million in one call are a long computation. */
    LONG_COMPUTATION = 100,
    /* A call takes about 1.6 KB of stack here, and V8 overflows at 11,000 to 16,000 simple calls.
     * So it does so between these two sizes, which serve as a stand-in pair. */
    SMALL_STACK = 8 << 20,
    LARGE_STACK = 48 << 20,
    SMALLEST_HEAP = 256 << 10,
    SPARE_STACK = 1 << 20, /* For the host, above and below the program. */
};

static void *arena_resize(JSMallocState *state, void *block, size_t size)
{
    state->malloc_size -= lo_arena_block_size(block);
    if (size == 0 && block) {
        lo_arena_free(state->opaque, block);
        return NULL;
    }
    void *moved = lo_arena_resize(state->opaque, block, size);
    state->malloc_size += lo_arena_block_size(moved ? moved : block);
    return moved;
}

static void *arena_alloc(JSMallocState *state, size_t size)
{
    void *block = lo_arena_alloc(state->opaque, size);
    state->malloc_size += lo_arena_block_size(block);
    return block;
}

static void arena_free(JSMallocState *state, void *block)
{
    state->malloc_size -= lo_arena_block_size(block);
    lo_arena_free(state->opaque, block);
}

double engine_request(struct engine *engine, struct lo_op op)
{
    const struct engine_settings *settings = &engine->host->settings;
    if (op.kind == LO_OP_WRITE && (settings->tracing || settings->mask)) {
        struct place place = running_place(engine);
        op = (struct lo_op){op.kind, place.hash, engine->origin, place.outer,
                            op.data, op.size,    place.inner};
    } else if (op.kind == LO_OP_UNDECIDED ? !op.line : settings->tracing) {
        op.line = running_place(engine).inner;
    }
    if (op.kind == LO_OP_CLOCK)
        engine->steps = 0;
    return engine->host->request(engine->host->self, &op);
}

void engine_give_up(struct engine *engine, enum lo_cause cause, const char *reason)
{
    engine_request(engine, (struct lo_op){.kind = LO_OP_UNDECIDED,
                                          .a = cause,
                                          .data = reason,
                                          .size = (uint32_t)strlen(reason)});
    abort();
}

bool engine_stand_in(struct engine *engine, const char *what)
{
    strncpy(engine->host->stand_in, what, sizeof engine->host->stand_in - 1);
    return engine->host->other_stand_ins;
}

static int on_interrupt(JSRuntime *runtime, void *self)
{
    (void)runtime;
    struct engine *engine = self;
    if (engine->host->expired)
        engine_give_up(engine, LO_CAUSE_LIMIT, "the program is still busy at the time limit");
    if (!engine->uncounted && ++engine->steps == LONG_COMPUTATION) {
        engine->steps = 0;
        engine->host->request(engine->host->self,
                              &(struct lo_op){.kind = LO_OP_BLOCK, .b = INFINITY});
    }
    return 0;
}

static void on_rejection(JSContext *context, JSValueConst promise, JSValueConst reason,
                         JS_BOOL handled, void *self)
{
    struct engine *engine = self;
    JSValue argv[] = {promise, reason, JS_NewBool(context, handled)};
    if (JS_IsException(JS_Call(context, engine->track, JS_UNDEFINED, 3, argv)))
        engine_give_up(engine, LO_CAUSE_LIMIT, "a promise was rejected while the stack was full");
}

static JSValue run_builtin(struct engine *engine, const struct builtin *builtin, JSValue module)
{
    JSContext *context = engine->context;
    JSValue body =
        JS_EvalFunction(context, JS_ReadObject(context, (const uint8_t *)builtin->bytecode,
                                               builtin->size, JS_READ_OBJ_BYTECODE));
    if (JS_IsException(body))
        return body;
    JSValue argv[] = {module, engine->load, engine->native};
    JSValue result = JS_Call(context, body, JS_UNDEFINED, 3, argv);
    JS_FreeValue(context, body);
    return result;
}

/* load(name): the exports of oracle/host/NAME.js, or undefined if there is no such file. */
static NATIVE(load)
{
    struct engine *engine = engine_of(context);
    const char *name = JS_ToCString(context, argv[0]);
    if (!name)
        return JS_EXCEPTION;
    JSValue module = JS_GetPropertyStr(context, engine->builtins, name), result = JS_UNDEFINED;
    const struct builtin *builtin = engine_builtins;
    while (JS_IsUndefined(module) && builtin->name && strcmp(builtin->name, name) != 0)
        builtin++;
    if (JS_IsUndefined(module) && builtin->name) {
        module = JS_NewObjectProto(context, JS_NULL);
        JS_SetPropertyStr(context, module, "exports", JS_NewObject(context));
        JS_SetPropertyStr(context, engine->builtins, name, JS_DupValue(context, module));
        result = run_builtin(engine, builtin, module);
    }
    if (JS_IsObject(module) && !JS_IsException(result))
        result = JS_GetPropertyStr(context, module, "exports");
    JS_FreeValue(context, module);
    JS_FreeCString(context, name);
    return result;
}

struct engine *engine_new(struct lo_arena *arena, struct engine_host *host)
{
    static const JSMallocFunctions allocator = {arena_alloc, arena_free, arena_resize,
                                                lo_arena_block_size};
    lo_arena_expect(arena, SMALLEST_HEAP);
    struct engine *engine = lo_arena_alloc(arena, sizeof *engine);
    *engine = (struct engine){.host = host, .thrown = JS_UNDEFINED};
    engine->runtime = JS_NewRuntime2(&allocator, arena);
    JS_SetGCThreshold(engine->runtime, 4 << 20);
    JSContext *context = engine->context = JS_NewContext(engine->runtime);
    JS_SetContextOpaque(context, engine);
    JS_SetInterruptHandler(engine->runtime, on_interrupt, engine);
    JS_SetHostPromiseRejectionTracker(engine->runtime, on_rejection, engine);
    engine->native = JS_NewObjectProto(context, JS_NULL);
    engine->builtins = JS_NewObjectProto(context, JS_NULL);
    engine->load = JS_NewCFunction(context, load, "load", 1);
    errors_init(engine);
    natives_add(engine);
    files_add(engine);
    modules_add(engine);

    JSValue name = JS_NewString(context, "boot");
    JSValue hooks = load(context, JS_UNDEFINED, 1, &name);
    if (JS_IsException(hooks)) {
        (void)fprintf(stderr, "boot.js failed: %s\n",
                      JS_ToCString(context, JS_GetException(context)));
        abort();
    }
    engine->dispatch = JS_GetPropertyStr(context, hooks, "dispatch");
    engine->track = JS_GetPropertyStr(context, hooks, "track");
    return engine;
}

static void size_stack(struct engine *engine)
{
    rlim_t wanted = engine->host->other_stand_ins ? LARGE_STACK : SMALL_STACK;
    struct rlimit limit = {0};
    getrlimit(RLIMIT_STACK, &limit);
    if (limit.rlim_cur < wanted + SPARE_STACK) {
        limit.rlim_cur =
            limit.rlim_max < wanted + SPARE_STACK ? limit.rlim_max : wanted + SPARE_STACK;
        setrlimit(RLIMIT_STACK, &limit);
    }
    engine->short_stack = limit.rlim_cur < wanted + SPARE_STACK;
    JS_SetMaxStackSize(engine->runtime, engine->short_stack ? limit.rlim_cur / 4 * 3 : wanted);
}

static bool run_microtasks(struct engine *engine)
{
    int status;
    do {
        engine->origin = 0;
        status = JS_ExecutePendingJob(engine->runtime, NULL);
    } while (status > 0);
    return status == 0;
}

struct lo_result engine_call(struct engine *engine, const struct lo_call *call)
{
    JSContext *context = engine->context;
    struct lo_result result = {0};
    JS_UpdateStackTop(engine->runtime);
    if (call->kind == LO_CALL_MAIN)
        size_stack(engine);
    engine->steps = 0;
    if (call->kind == LO_CALL_MICROTASKS) {
        result.threw = !run_microtasks(engine);
    } else {
        JSValue data = call->data
                           ? JS_NewArrayBufferCopy(context, (const uint8_t *)call->data, call->size)
                           : JS_UNDEFINED;
        JSValue argv[] = {JS_NewUint32(context, call->kind), JS_NewUint32(context, call->id),
                          JS_NewInt32(context, call->a), JS_NewInt32(context, call->b),
                          call->kind == LO_CALL_UNCAUGHT ? engine->thrown : data};
        JSValue unheard = JS_Call(context, engine->dispatch, JS_UNDEFINED, 5, argv);
        result.threw = JS_IsException(unheard);
        result.unheard = JS_IsBool(unheard) && JS_ToBool(context, unheard);
        JS_FreeValue(context, unheard);
        JS_FreeValue(context, data);
    }
    if (result.threw) {
        JS_FreeValue(context, engine->thrown);
        engine->thrown = JS_GetException(context);
    }
    result.microtasks = JS_IsJobPending(engine->runtime);
    return result;
}
