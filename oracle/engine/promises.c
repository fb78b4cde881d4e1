/* Promises and microtasks: rejections, a look inside, and a place to carry context across a wait.
 */
#include "internal.h"

static void on_rejection(JSContext *context, JSValueConst promise, JSValueConst reason,
                         JS_BOOL handled, void *self)
{
    struct engine *engine = self;
    JSValue argv[] = {promise, reason, JS_NewBool(context, handled)};
    engine->last_rejected = promise;
    if (the_host()->running &&
        JS_IsException(JS_Call(context, engine->callbacks[CALLBACK_TRACK], JS_UNDEFINED, 3, argv)))
        engine_give_up(engine, LO_CAUSE_LIMIT, "a promise was rejected while the stack was full");
}

void mark_handled(struct engine *engine, JSValueConst promise)
{
    struct qjs_promise *state = qjs_object_of(promise)->state;
    bool tracked = state->state == JS_PROMISE_REJECTED && !state->handled;
    state->handled = true;
    if (tracked) /* This may free the promise. */
        on_rejection(engine->context, promise, state->result, true, engine);
}

/* Of one checkpoint, which may be endless. */
enum { MOST_TRACED = 2000 };

static bool traces(const struct engine *engine)
{
    return the_host()->settings.traces_microtasks && the_host()->running &&
           engine->traced <= MOST_TRACED;
}

/* It goes past engine_request, since it must not count as something that the program did. */
static void trace(enum lo_trace what, int32_t line)
{
    the_host()->request(the_host()->self,
                        &(struct lo_op){.kind = LO_OP_TRACE, .a = what, .line = line});
}

void trace_microtask_run(struct engine *engine)
{
    if (traces(engine) && JS_IsJobPending(engine->runtime))
        trace(engine->traced++ < MOST_TRACED ? LO_TRACE_RUNS : LO_TRACE_LOST, 0);
}

/* A reaction belongs to the line of its `then` or `await`, which host/loop/context.js has put on
 * its handler. Any other microtask belongs to the running line. */
static void trace_queued(JSContext *context, JSValueConst handler)
{
    if (!traces(engine_of(context)))
        return;
    JSValue line =
        JS_IsObject(handler) ? JS_GetPropertyStr(context, handler, "line") : JS_UNDEFINED;
    int32_t known = (int32_t)number_of(context, line);
    JS_FreeValue(context, line);
    trace(LO_TRACE_QUEUED, known ? known : running_place(engine_of(context)).inner);
}

/* A function that awaits has left the stack by the time that it asks to be resumed. */
static int32_t await_line(const struct engine *engine, JSValueConst handler)
{
    enum qjs_class class = qjs_class_of(handler);
    if (!the_host()->settings.tracing || (class != QJS_AwaitResolver && class != QJS_AwaitRejecter))
        return 0;
    const struct qjs_coroutine *coroutine = qjs_object_of(handler)->state;
    return entry_line_of(engine, &coroutine->frame);
}

/* A missing handler takes a microtask too, to pass the result on, so explanations wrap it. */
static JSValue wrapped(JSContext *context, JSValueConst handler, bool rejects)
{
    struct engine *engine = engine_of(context);
    bool missing = !JS_IsFunction(context, handler);
    if (missing && !(the_host()->settings.traces_microtasks && the_host()->running))
        return JS_DupValue(context, handler);
    JSValue argv[] = {missing ? JS_UNDEFINED : handler,
                      JS_NewInt32(context, await_line(engine, handler)),
                      JS_NewBool(context, rejects)};
    JSValue wrapper =
        JS_Call(context, engine->callbacks[CALLBACK_WRAP_REACTION], JS_UNDEFINED, 3, argv);
    if (JS_IsException(wrapper))
        engine_give_up(engine, LO_CAUSE_LIMIT, "a promise was awaited while the stack was full");
    return wrapper;
}

/* Every then and await comes through here. */
int hook_perform_promise_then(JSContext *context, JSValueConst promise, JSValueConst *handlers,
                              JSValueConst *resolvers)
{
    if (JS_IsUndefined(engine_of(context)->callbacks[CALLBACK_WRAP_REACTION]))
        return perform_promise_then(context, promise, handlers, resolvers);
    JSValue wrappers[] = {wrapped(context, handlers[0], false),
                          wrapped(context, handlers[1], true)};
    int status = perform_promise_then(context, promise, wrappers, resolvers);
    JS_FreeValue(context, wrappers[0]);
    JS_FreeValue(context, wrappers[1]);
    return status;
}

enum { REACTION_ARGUMENTS = 5 };

/* The job that adopts a thenable has a promise, the thenable and its `then`. That of a reaction has
 * two resolvers, the handler, whether it rejects, and the value. */
int hook_JS_EnqueueJob(JSContext *context, JSJobFunc *job, int argc, JSValueConst *argv)
{
    the_host()->notes.schedules |= outside_caller_of(engine_of(context)) >= BY_PACKAGE;
    trace_queued(context, argc == REACTION_ARGUMENTS ? argv[2] : JS_UNDEFINED);
    if (job != js_promise_resolve_thenable_job ||
        JS_IsUndefined(engine_of(context)->callbacks[CALLBACK_WRAP_REACTION]))
        return JS_EnqueueJob(context, job, argc, argv);
    JSValue arguments[] = {argv[0], argv[1], wrapped(context, argv[2], false)};
    int status = JS_EnqueueJob(context, job, argc, arguments);
    JS_FreeValue(context, arguments[2]);
    return status;
}

static JSValue microtask(JSContext *context, int argc, JSValueConst *argv)
{
    (void)argc;
    return JS_Call(context, argv[0], JS_UNDEFINED, 0, NULL);
}

/* enqueue(callback, hidden): explanations leave out a hidden one. */
static NATIVE(enqueue)
{
    if (traces(engine_of(context)) && JS_ToBool(context, argv[1]))
        trace(LO_TRACE_HIDDEN, 0);
    else
        trace_queued(context, JS_UNDEFINED);
    return JS_EnqueueJob(context, microtask, 1, argv) ? JS_EXCEPTION : JS_UNDEFINED;
}

static NATIVE(microtasks_waiting)
{
    return JS_NewBool(context, JS_IsJobPending(JS_GetRuntime(context)));
}

/* promiseState(value): [state] or [state, result]; undefined for anything but a promise. */
static NATIVE(promise_state)
{
    int state = (int)JS_PromiseState(context, argv[0]);
    if (state < 0)
        return JS_UNDEFINED;
    JSValue parts[] = {JS_NewInt32(context, state), JS_PromiseResult(context, argv[0])};
    return new_array(context, parts, state == JS_PROMISE_PENDING ? 1 : 2);
}

static NATIVE(handle)
{
    if (qjs_class_of(argv[0]) == QJS_Promise)
        mark_handled(engine_of(context), argv[0]);
    return JS_UNDEFINED;
}

void promises_add(struct engine *engine)
{
    static const JSCFunctionListEntry functions[] = {
        JS_CFUNC_DEF("enqueue", 2, enqueue),
        JS_CFUNC_DEF("microtasksWaiting", 0, microtasks_waiting),
        JS_CFUNC_DEF("promiseState", 1, promise_state),
        JS_CFUNC_DEF("markHandled", 1, handle),
    };
    ADD_NATIVES(engine, functions);
    JS_SetHostPromiseRejectionTracker(engine->runtime, on_rejection, engine);
}
