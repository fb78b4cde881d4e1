/* What the loaders in oracle/host need of QuickJS: ES modules, and a look at the job queue. */
#include "internal.h"

#include <limits.h>
#include <stdlib.h>

/* A text that the parser has accepted but QuickJS has not is beyond the oracle. */
static JSValue compile_module(JSContext *context, const char *name, JSValueConst source_of)
{
    JSValue key = JS_NewString(context, name);
    JSValue text = JS_Call(context, source_of, JS_UNDEFINED, 1, &key);
    size_t size;
    const char *source = JS_IsString(text) ? JS_ToCStringLen(context, &size, text) : NULL;
    JSValue module = source ? JS_Eval(context, source, size, name,
                                      JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY)
                            : JS_EXCEPTION;
    if (JS_IsException(module))
        engine_give_up(engine_of(context), LO_CAUSE_UNMODELLED,
                       "the syntax of this module is not modelled");
    JS_FreeCString(context, source);
    JS_FreeValue(context, text);
    JS_FreeValue(context, key);
    return module;
}

static JSModuleDef *load_module(JSContext *context, const char *name, void *source_of)
{
    JSValue module = compile_module(context, name, *(JSValue *)source_of);
    JSModuleDef *definition = JS_VALUE_GET_PTR(module);
    JS_FreeValue(context, module); /* The context keeps it. */
    return definition;
}

/* evaluateModule(name, sourceOf): [promise, namespace]. Throws if the graph does not link.
 * sourceOf(name) gives the text of each module that has not been loaded. */
static NATIVE(evaluate_module)
{
    JSRuntime *runtime = JS_GetRuntime(context);
    const char *name = JS_ToCString(context, argv[0]);
    if (!name)
        return JS_EXCEPTION;
    JS_SetModuleLoaderFunc(runtime, NULL, load_module, &argv[1]);
    JSValue module = compile_module(context, name, argv[1]);
    JS_SetModuleLoaderFunc(runtime, NULL, NULL, NULL);
    JS_FreeCString(context, name);
    JSModuleDef *definition = JS_VALUE_GET_PTR(module);
    JSValue promise = JS_EvalFunction(context, module);
    if (JS_IsException(promise))
        return promise;
    JSValue pair = JS_NewArray(context);
    JS_DefinePropertyValueUint32(context, pair, 0, promise, JS_PROP_C_W_E);
    JS_DefinePropertyValueUint32(context, pair, 1, JS_GetModuleNamespace(context, definition),
                                 JS_PROP_C_W_E);
    return pair;
}

static NATIVE(microtasks_waiting)
{
    return JS_NewBool(context, JS_IsJobPending(JS_GetRuntime(context)));
}

/* realPath(path): the path with its symbolic links resolved, where files are real. */
static NATIVE(real_path)
{
    struct engine_host *host = engine_of(context)->host;
    char real[PATH_MAX];
    const char *path = JS_ToCString(context, argv[0]);
    host->in_libc = true;
    bool found = path && host->settings.files == FILES_REAL && realpath(path, real);
    host->in_libc = false;
    JS_FreeCString(context, path);
    return found ? JS_NewString(context, real) : JS_DupValue(context, argv[0]);
}

void modules_add(struct engine *engine)
{
    static const JSCFunctionListEntry functions[] = {
        JS_CFUNC_DEF("evaluateModule", 2, evaluate_module),
        JS_CFUNC_DEF("microtasksWaiting", 0, microtasks_waiting),
        JS_CFUNC_DEF("realPath", 1, real_path),
    };
    JS_SetPropertyFunctionList(engine->context, engine->native, functions,
                               sizeof functions / sizeof *functions);
}
