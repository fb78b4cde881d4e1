#include "heap/heap.h"
#include "numbers/unknown.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum {
    LONG_COMPUTATION = 1000000, /* Steps in one call. */
    BYTES_PER_STEP = 4,         /* Filling a large block is work too, though it takes no step. */
    LARGE_BLOCK = 64 << 10,
    /* A call takes about 1.6 KB of stack here, and V8 overflows at 11,000 to 16,000 simple calls.
     * So it does so between these two sizes, which serve as a stand-in pair. */
    SMALL_STACK = 8 << 20,
    LARGE_STACK = 48 << 20,
    SPARE_STACK = 1 << 20, /* For the host, above and below the program. */
    /* Collecting cycles writes to every page of the base, so it is put off. */
    GARBAGE_BYTES = 32 << 20,
    /* After this much, V8 may have posted a task to collect garbage. */
    COLLECTOR_BYTES = 4 << 20,
};

/* The engine is the heap's first block, so it is found again in an image. */
static struct engine *const only_engine = (struct engine *)(HEAP_START + LO_ARENA_FIRST_BLOCK);
static struct engine_host *only_host;

struct engine *the_engine(void)
{
    return only_engine;
}

struct engine_host *the_host(void)
{
    return only_host;
}

void engine_set_host(struct engine_host *host)
{
    only_host = host;
    heap_on_touch(on_veil_touched);
}

static void *arena_resize(JSMallocState *state, void *block, size_t size)
{
    state->malloc_size -= lo_arena_block_size(block);
    if (size == 0 && block) {
        lo_arena_free(HEAP_ARENA, block);
        return NULL;
    }
    if (size >= LARGE_BLOCK && !only_engine->uncounted)
        only_engine->steps += size / BYTES_PER_STEP;
    only_engine->allocated += only_engine->uncounted ? 0 : size;
    void *moved = placement_active() ? placement_resize(block, size)
                                     : lo_arena_resize(HEAP_ARENA, block, size);
    state->malloc_size += lo_arena_block_size(moved ? moved : block);
    return moved;
}

static void *arena_alloc(JSMallocState *state, size_t size)
{
    if (size >= LARGE_BLOCK)
        return arena_resize(state, NULL, size);
    only_engine->allocated += only_engine->uncounted ? 0 : size;
    void *block =
        placement_active() ? placement_resize(NULL, size) : lo_arena_alloc(HEAP_ARENA, size);
    state->malloc_size += lo_arena_block_size(block);
    return block;
}

static void arena_free(JSMallocState *state, void *block)
{
    state->malloc_size -= lo_arena_block_size(block);
    lo_arena_free(HEAP_ARENA, block);
}

/* A string of the base belongs to no cell, so QuickJS must not find room to extend it. */
static size_t usable_size(const void *block)
{
    return heap_in_base(block) ? 0 : lo_arena_block_size(block);
}

void *engine_alloc(struct engine *engine, size_t size)
{
    void *block = js_malloc(engine->context, size);
    assert(block); /* Running out of memory ends the run. */
    return block;
}

const char *engine_keep_text(struct engine *engine, JSValueConst text)
{
    const char *kept = JS_ToCString(engine->context, text);
    return kept ? kept : "";
}

void engine_note_change(struct engine *engine, const void *bytes, size_t size)
{
    engine->changes ^= (uintptr_t)bytes;
    for (size_t i = 0; i < size; i++)
        engine->changes = (engine->changes ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
}

static void note_long_computation(struct engine *engine)
{
    if (engine->steps < LONG_COMPUTATION || !only_host->running)
        return;
    engine->steps = 0;
    only_host->request(only_host->self, &(struct lo_op){.kind = LO_OP_BLOCK, .b = INFINITY});
}

double engine_request(struct engine *engine, struct lo_op op)
{
    if (!only_host->running) {
        (void)fprintf(stderr, "Node's start made request %d: %.*s\n", op.kind, (int)op.size,
                      op.size ? op.data : "");
        JS_ThrowInternalError(engine->context, "here");
        (void)fputs(engine_failure(engine), stderr);
        abort();
    }
    note_long_computation(engine);
    if (only_host->settings.tracing || (op.kind == LO_OP_UNDECIDED && !op.line) ||
        op.kind == LO_OP_CHOOSE) {
        struct place place = running_place(engine);
        op.line = op.line ? op.line : place.inner;
        op.a = op.kind == LO_OP_WRITE ? engine->origin : op.a;
        op.b = op.kind == LO_OP_WRITE ? place.outer : op.b;
    }
    if (op.kind == LO_OP_UNDECIDED && engine->hides_digits)
        engine_request(engine, (struct lo_op){.kind = LO_OP_REFINE, .a = LO_REFINE_RANDOM_DIGITS});
    if (op.kind < LO_OP_BLOCK)
        spin_stop(engine);
    only_host->requests++;
    return only_host->request(only_host->self, &op);
}

void engine_give_up(struct engine *engine, enum lo_cause cause, const char *reason)
{
    engine_request(engine, (struct lo_op){.kind = LO_OP_UNDECIDED,
                                          .a = cause,
                                          .data = reason,
                                          .size = (uint32_t)strlen(reason)});
    abort();
}

void engine_unknowable(struct engine *engine, const char *what)
{
    char reason[200];
    (void)snprintf(reason, sizeof reason, "the output depends on %s", what);
    engine_give_up(engine, LO_CAUSE_UNKNOWABLE, reason);
}

void engine_out_of_time(struct engine *engine)
{
    engine_give_up(engine, LO_CAUSE_LIMIT, "the program is still busy at the time limit");
}

bool engine_stand_in(const char *what)
{
    if (!only_host->other_stand_ins &&
        (!*only_host->notes.stand_in || !strstr(what, "stack trace")))
        strncpy(only_host->notes.stand_in, what, sizeof only_host->notes.stand_in - 1);
    return only_host->other_stand_ins;
}

static int on_interrupt(JSRuntime *runtime, void *self)
{
    (void)runtime;
    struct engine *engine = self;
    if (only_host->expired)
        engine_out_of_time(engine);
    engine->steps += engine->uncounted ? 0 : QJS_STEPS_PER_INTERRUPT;
    note_long_computation(engine);
    return 0;
}

static JSValue run_builtin(struct engine *engine, const struct builtin *builtin, JSValue module)
{
    JSContext *context = engine->context;
    JSValue body =
        JS_EvalFunction(context, JS_ReadObject(context, (const uint8_t *)builtin->bytecode,
                                               builtin->size, JS_READ_OBJ_BYTECODE));
    if (JS_IsException(body))
        return body;
    JSValue global = JS_GetGlobalObject(context);
    JSValue argv[] = {module, engine->load, engine->native, global};
    JSValue result = JS_Call(context, body, JS_UNDEFINED, 4, argv);
    JS_FreeValue(context, global);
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
    JSValue module = JS_GetPropertyStr(context, engine->modules, name), result = JS_UNDEFINED;
    const struct builtin *builtin = engine_builtins;
    while (JS_IsUndefined(module) && builtin->name && strcmp(builtin->name, name) != 0)
        builtin++;
    if (JS_IsUndefined(module) && builtin->name) {
        module = JS_NewObjectProto(context, JS_NULL);
        JS_SetPropertyStr(context, module, "exports", JS_NewObject(context));
        JS_SetPropertyStr(context, engine->modules, name, JS_DupValue(context, module));
        result = run_builtin(engine, builtin, module);
    }
    if (JS_IsObject(module) && !JS_IsException(result))
        result = JS_GetPropertyStr(context, module, "exports");
    JS_FreeValue(context, module);
    JS_FreeCString(context, name);
    return result;
}

static void put_off_collection(struct engine *engine)
{
    engine->first_collection = lo_arena_used(HEAP_ARENA) + GARBAGE_BYTES;
    JS_SetGCThreshold(engine->runtime, engine->first_collection);
}

JSValue engine_start(struct engine_host *host, const char *module)
{
    static const JSMallocFunctions allocator = {arena_alloc, arena_free, arena_resize, usable_size};
    engine_set_host(host);
    host->running = false;
    struct engine *engine = lo_arena_alloc(HEAP_ARENA, sizeof *engine);
    assert(engine == only_engine);
    *engine = (struct engine){.last_rejected = JS_UNDEFINED};
    for (int i = 0; i < CALLBACK_COUNT; i++)
        engine->callbacks[i] = JS_UNDEFINED;
    engine->runtime = JS_NewRuntime2(&allocator, NULL);
    JS_SetMaxStackSize(engine->runtime, SMALL_STACK / 2);
    put_off_collection(engine);
    JSContext *context = engine->context = JS_NewContext(engine->runtime);
    JS_SetInterruptHandler(engine->runtime, on_interrupt, engine);
    engine->native = JS_NewObjectProto(context, JS_NULL);
    engine->modules = JS_NewObjectProto(context, JS_NULL);
    engine->load = JS_NewCFunction(context, load, "load", 1);
#define X(part) part##_add(engine);
    NATIVE_PARTS(X)
#undef X
    JSValue name = JS_NewString(context, module);
    JSValue exports = load(context, JS_UNDEFINED, 1, &name);
    while (!JS_IsException(exports) && JS_ExecutePendingJob(engine->runtime, NULL) > 0)
        continue;
    return exports;
}

bool engine_seal(struct engine *engine)
{
    engine->sealed_readings = engine->readings;
    engine->allocated = 0;
    put_off_collection(engine);
    return heap_seal(describe_base);
}

/* The limit is raised once for the process, and then holds for both sizes. */
static void size_stack(struct engine *engine)
{
    static struct rlimit limit;
    rlim_t wanted = only_host->other_stand_ins ? LARGE_STACK : SMALL_STACK;
    if (!limit.rlim_max && getrlimit(RLIMIT_STACK, &limit) == 0 &&
        limit.rlim_cur < LARGE_STACK + SPARE_STACK) {
        limit.rlim_cur =
            limit.rlim_max < LARGE_STACK + SPARE_STACK ? limit.rlim_max : LARGE_STACK + SPARE_STACK;
        setrlimit(RLIMIT_STACK, &limit);
    }
    engine->short_stack = limit.rlim_cur < wanted + SPARE_STACK;
    JS_SetMaxStackSize(engine->runtime, engine->short_stack ? limit.rlim_cur / 4 * 3 : wanted);
}

static int run_microtask(struct engine *engine)
{
    engine->origin = 0;
    trace_microtask_run(engine);
    return JS_ExecutePendingJob(engine->runtime, NULL);
}

/* A heap that comes back to an earlier state without a request will go round for ever. Fingerprints
 * are slow, so a long checkpoint is watched only for a few microtasks each time that it doubles. */
enum { FIRST_WATCH = 1 << 14, LONGEST_ROUND = 64, MOST_WATCHED_OBJECTS = 20000 };

struct round {
    struct engine_fingerprint start;
    unsigned requests;
};

static bool came_round(struct engine *engine, struct round *round, uint64_t microtasks)
{
    uint64_t into_watch = microtasks - ((uint64_t)1 << (63 - __builtin_clzll(microtasks)));
    if (microtasks < FIRST_WATCH || into_watch > LONGEST_ROUND ||
        round->start.work > MOST_WATCHED_OBJECTS)
        return false;
    if (into_watch == 0) {
        *round = (struct round){engine_fingerprint(engine), only_host->requests};
        return false;
    }
    if (round->requests != only_host->requests)
        return false;
    struct engine_hash now = engine_fingerprint(engine).hash;
    return now.low == round->start.hash.low && now.high == round->start.hash.high;
}

/* False if one threw. Endless microtasks are left waiting. */
static bool run_microtasks(struct engine *engine)
{
    struct round round = {0};
    int status;
    for (uint64_t count = 1; (status = run_microtask(engine)) > 0; count++)
        if (!only_host->real && came_round(engine, &round, count))
            return true;
    return status == 0;
}

/* What is counted starts afresh, so that a call does the same in every heap that it is merged with.
 */
static void begin_call(struct engine *engine)
{
    only_host->running = true;
    JS_UpdateStackTop(engine->runtime);
    size_stack(engine);
    ((struct qjs_context *)engine->context)->steps_to_interrupt = QJS_STEPS_PER_INTERRUPT;
    engine->steps = engine->questions = engine->traced = 0;
    engine->readings_before_call = engine->readings;
    spin_stop(engine);
}

struct lo_result engine_call(struct engine *engine, const struct lo_call *call)
{
    JSContext *context = engine->context;
    struct lo_result result = {0};
    JSValue *thrown = &engine->callbacks[CALLBACK_THROWN];
    begin_call(engine);
    if (call->kind == LO_CALL_MICROTASKS) {
        result.threw = !run_microtasks(engine);
    } else {
        JSValue data = JS_UNDEFINED;
        if (call->kind == LO_CALL_UNCAUGHT) {
            data = *thrown;
            *thrown = JS_UNDEFINED;
        } else if (call->data) {
            data = JS_NewArrayBufferCopy(context, (const uint8_t *)call->data, call->size);
        }
        JSValue argv[] = {JS_NewUint32(context, call->kind), JS_NewUint32(context, call->id),
                          JS_NewInt32(context, call->a), JS_NewInt32(context, call->b), data};
        JSValue unheard =
            JS_Call(context, engine->callbacks[CALLBACK_DISPATCH], JS_UNDEFINED, 5, argv);
        result.threw = JS_IsException(unheard);
        result.unheard = JS_IsBool(unheard) && JS_ToBool(context, unheard);
        JS_FreeValue(context, unheard);
        JS_FreeValue(context, data);
    }
    if (result.threw) {
        JS_FreeValue(context, *thrown);
        *thrown = JS_GetException(context);
    }
    note_long_computation(engine);
    if (engine->awaits_wake_up && engine->loaded_library)
        engine_request(engine, (struct lo_op){.kind = LO_OP_MAY_WAKE});
    if (engine->awaits_wake_up && engine->allocated > COLLECTOR_BYTES && !only_host->real)
        engine_unknowable(engine, "when the garbage collector wakes the loop");
    result.microtasks = JS_IsJobPending(engine->runtime);
    return result;
}
