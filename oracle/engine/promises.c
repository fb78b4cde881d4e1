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
    if (state->state == JS_PROMISE_REJECTED && !state->handled)
        on_rejection(engine->context, promise, state->result, true, engine);
    state->handled = true;
}

static JSValue wrapped(JSContext *context, JSValueConst handler)
{
    struct engine *engine = engine_of(context);
    if (!JS_IsFunction(context, handler))
        return JS_DupValue(context, handler);
    JSValue wrapper =
        JS_Call(context, engine->callbacks[CALLBACK_WRAP_REACTION], JS_UNDEFINED, 1, &handler);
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
    JSValue wrappers[] = {wrapped(context, handlers[0]), wrapped(context, handlers[1])};
    int status = perform_promise_then(context, promise, wrappers, resolvers);
    JS_FreeValue(context, wrappers[0]);
    JS_FreeValue(context, wrappers[1]);
    return status;
}

/* The job that adopts a thenable has a promise, the thenable and its `then`. */
int hook_JS_EnqueueJob(JSContext *context, JSJobFunc *job, int argc, JSValueConst *argv)
{
    the_host()->notes.schedules |= outside_caller_of(engine_of(context)) >= BY_PACKAGE;
    if (job != js_promise_resolve_thenable_job ||
        JS_IsUndefined(engine_of(context)->callbacks[CALLBACK_WRAP_REACTION]))
        return JS_EnqueueJob(context, job, argc, argv);
    JSValue arguments[] = {argv[0], argv[1], wrapped(context, argv[2])};
    int status = JS_EnqueueJob(context, job, argc, arguments);
    JS_FreeValue(context, arguments[2]);
    return status;
}

static JSValue microtask(JSContext *context, int argc, JSValueConst *argv)
{
    (void)argc;
    return JS_Call(context, argv[0], JS_UNDEFINED, 0, NULL);
}

static NATIVE(enqueue)
{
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
        JS_CFUNC_DEF("enqueue", 1, enqueue),
        JS_CFUNC_DEF("microtasksWaiting", 0, microtasks_waiting),
        JS_CFUNC_DEF("promiseState", 1, promise_state),
        JS_CFUNC_DEF("markHandled", 1, handle),
    };
    ADD_NATIVES(engine, functions);
    JS_SetHostPromiseRejectionTracker(engine->runtime, on_rejection, engine);
}
