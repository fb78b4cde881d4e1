/* Compiling scripts, and ES modules step by step, as Node's loaders want them: they find each
 * module and say what it imports, and QuickJS only links and evaluates. A module is passed around
 * as a value of QuickJS's own, which must never reach the program. */
#include "internal.h"

#include <string.h>

static struct qjs_module *module_of(JSValueConst value)
{
    assert(JS_VALUE_GET_TAG(value) == JS_TAG_MODULE);
    return JS_VALUE_GET_PTR(value);
}

static JSValue evaluate(JSContext *context, JSValueConst source, JSValueConst file, int flags)
{
    size_t size;
    const char *text = JS_ToCStringLen(context, &size, source);
    const char *name = JS_ToCString(context, file);
    engine_of(context)->uncounted += flags != JS_EVAL_TYPE_GLOBAL;
    JSValue result = text && name ? JS_Eval(context, text, size, name, flags) : JS_EXCEPTION;
    engine_of(context)->uncounted -= flags != JS_EVAL_TYPE_GLOBAL;
    JS_FreeCString(context, text);
    JS_FreeCString(context, name);
    return result;
}

/* compile(source, file): evaluates a script. */
static NATIVE(compile)
{
    return evaluate(context, argv[0], argv[1], JS_EVAL_TYPE_GLOBAL);
}

/* toBytecode(source, file): an ArrayBuffer, with line numbers but without the source. */
static NATIVE(to_bytecode)
{
    JS_SetStripInfo(JS_GetRuntime(context), JS_STRIP_SOURCE);
    JSValue code = evaluate(context, argv[0], argv[1], JS_EVAL_FLAG_COMPILE_ONLY);
    JS_SetStripInfo(JS_GetRuntime(context), 0);
    if (JS_IsException(code))
        return code;
    size_t size;
    uint8_t *bytes = JS_WriteObject(context, &size, code, JS_WRITE_OBJ_BYTECODE);
    JSValue buffer = JS_NewArrayBufferCopy(context, bytes, size);
    js_free(context, bytes);
    JS_FreeValue(context, code);
    return buffer;
}

static void list_suspending(JSContext *context, JSValueConst function, JSValueConst list,
                            uint32_t *count)
{
    const struct qjs_code *code = JS_VALUE_GET_PTR(function);
    for (int i = 0; i < code->constant_count; i++) {
        if (JS_VALUE_GET_TAG(code->constants[i]) != JS_TAG_FUNCTION_BYTECODE)
            continue;
        const struct qjs_code *inner = JS_VALUE_GET_PTR(code->constants[i]);
        if (inner->suspends && inner->has_debug && inner->source)
            JS_DefinePropertyValueUint32(
                context, list, (*count)++,
                JS_NewStringLen(context, inner->source, (size_t)inner->source_size), JS_PROP_C_W_E);
        else
            list_suspending(context, code->constants[i], list, count);
    }
}

/* outline(source, isModule): the text of each outermost async function and generator, or undefined
 * if the top level awaits. It runs nothing, and throws if the source does not parse. */
static NATIVE(outline)
{
    bool is_module = JS_ToBool(context, argv[1]);
    JSValue name = JS_NewString(context, "outline");
    JSValue code = evaluate(context, argv[0], name,
                            (is_module ? JS_EVAL_TYPE_MODULE : 0) | JS_EVAL_FLAG_COMPILE_ONLY);
    JS_FreeValue(context, name);
    if (JS_IsException(code))
        return code;
    JSValue list = is_module && module_of(code)->awaits ? JS_UNDEFINED : JS_NewArray(context);
    if (!JS_IsUndefined(list))
        list_suspending(context, is_module ? module_of(code)->function : code, list,
                        &(uint32_t){0});
    if (is_module)
        JS_FreeValue(context, code); /* The context's list of modules holds it too. */
    JS_FreeValue(context, code);
    return list;
}

/* Code from eval and new Function needs the same corrections as a file's. */
static JSValue evaluate_corrected(JSContext *context, JSValueConst self, const char *source,
                                  size_t size, const char *file, int flags, int scope)
{
    struct engine *engine = engine_of(context);
    JSValue correct = engine->callbacks[CALLBACK_CORRECT_EVAL];
    if ((flags & JS_EVAL_TYPE_MASK) < JS_EVAL_TYPE_DIRECT || JS_IsUndefined(correct))
        return engine->evaluate(context, self, source, size, file, flags, scope);
    JSValue text = JS_NewStringLen(context, source, size);
    JSValue corrected = JS_Call(context, correct, JS_UNDEFINED, 1, &text);
    source = JS_IsException(corrected) ? NULL : JS_ToCStringLen(context, &size, corrected);
    JSValue result =
        source ? engine->evaluate(context, self, source, size, file, flags, scope) : JS_EXCEPTION;
    JS_FreeCString(context, source);
    JS_FreeValue(context, corrected);
    JS_FreeValue(context, text);
    return result;
}

int hook_js_resolve_module(JSContext *context, JSModuleDef *module)
{
    (void)context;
    ((struct qjs_module *)module)->resolved = true;
    return 0;
}

/* QuickJS runs a module as an async function, and drops the rejected promise of one that throws. */
int hook_js_execute_sync_module(JSContext *context, JSModuleDef *module, JSValue *thrown)
{
    struct engine *engine = engine_of(context);
    int status = js_execute_sync_module(context, module, thrown);
    if (status < 0 && !((struct qjs_module *)module)->initialize)
        mark_handled(engine, engine->last_rejected); /* The tracker holds it. */
    return status;
}

JSValue hook_js_dynamic_import(JSContext *context, JSValueConst specifier, JSValueConst options)
{
    JSAtom referrer = JS_GetScriptOrModuleName(context, 0);
    JSValue argv[] = {referrer ? JS_AtomToString(context, referrer) : JS_UNDEFINED, specifier,
                      options};
    JSValue promise =
        JS_Call(context, engine_of(context)->callbacks[CALLBACK_IMPORT], JS_UNDEFINED, 3, argv);
    JS_FreeAtom(context, referrer);
    JS_FreeValue(context, argv[0]);
    return promise;
}

JSValue hook_JS_GetImportMeta(JSContext *context, JSModuleDef *definition)
{
    const struct qjs_module *module = (struct qjs_module *)definition;
    bool fresh = JS_IsUndefined(module->meta);
    JSValue argv[] = {module->owner, JS_GetImportMeta(context, definition)};
    JSValue fill = engine_of(context)->callbacks[CALLBACK_IMPORT_META];
    return fresh && JS_IsException(JS_Call(context, fill, JS_UNDEFINED, 2, argv)) ? JS_EXCEPTION
                                                                                  : argv[1];
}

/* compileModule(source, url, owner) */
static NATIVE(compile_module)
{
    JSValue module =
        evaluate(context, argv[0], argv[1], JS_EVAL_TYPE_MODULE | JS_EVAL_FLAG_COMPILE_ONLY);
    if (!JS_IsException(module))
        module_of(module)->owner = JS_DupValue(context, argv[2]);
    return module;
}

static int run_synthetic(JSContext *context, JSModuleDef *module)
{
    JSValue result = JS_Call(context, ((struct qjs_module *)module)->owner, JS_UNDEFINED, 0, NULL);
    JS_FreeValue(context, result);
    return JS_IsException(result) ? -1 : 0;
}

/* syntheticModule(url, names, run): run() sets the exports when the module is evaluated. */
static NATIVE(synthetic_module)
{
    const char *url = engine_keep_text(engine_of(context), argv[0]);
    JSModuleDef *module = JS_NewCModule(context, url, run_synthetic);
    for (uint32_t i = 0;; i++) {
        JSValue name = JS_GetPropertyUint32(context, argv[1], i);
        if (!JS_IsString(name))
            break;
        JS_AddModuleExport(context, module, engine_keep_text(engine_of(context), name));
    }
    ((struct qjs_module *)module)->owner = JS_DupValue(context, argv[2]);
    return JS_DupValue(context, JS_MKPTR(JS_TAG_MODULE, module));
}

/* setExport(module, name, value), once it is linked. */
static NATIVE(set_export)
{
    const char *name = JS_ToCString(context, argv[1]);
    bool set = name && module_of(argv[0])->function_made &&
               JS_SetModuleExport(context, JS_VALUE_GET_PTR(argv[0]), name,
                                  JS_DupValue(context, argv[2])) == 0;
    JS_FreeCString(context, name);
    return JS_NewBool(context, set);
}

/* moduleRequests(module): [specifier, attributes or undefined] for each that it imports. */
static NATIVE(module_requests)
{
    const struct qjs_module *module = module_of(argv[0]);
    JSValue requests = JS_NewArray(context);
    for (int i = 0; i < module->request_count; i++) {
        JSValue pair[] = {JS_AtomToString(context, module->requests[i].specifier),
                          JS_DupValue(context, module->requests[i].attributes)};
        JS_DefinePropertyValueUint32(context, requests, (uint32_t)i, new_array(context, pair, 2),
                                     JS_PROP_C_W_E);
    }
    return requests;
}

/* resolveRequest(module, index, imported) */
static NATIVE(resolve_request)
{
    int index = (int)number_of(context, argv[1]);
    assert(index < module_of(argv[0])->request_count);
    module_of(argv[0])->requests[index].module = module_of(argv[2]);
    return JS_UNDEFINED;
}

/* linkModule(module). Every request of its graph must have been resolved. */
static NATIVE(link_module)
{
    JSModuleDef *module = JS_VALUE_GET_PTR(argv[0]), *stack = NULL;
    if (js_create_module_function(context, module) == 0 &&
        js_inner_module_linking(context, module, &stack, 0) >= 0)
        return JS_UNDEFINED;
    for (struct qjs_module *left = (struct qjs_module *)stack; left; left = left->below)
        left->status = QJS_UNLINKED;
    return JS_EXCEPTION;
}

/* evaluateModule(module): a promise. No module of its graph may be running. */
static NATIVE(evaluate_module)
{
    return JS_EvalFunction(context, JS_DupValue(context, argv[0]));
}

/* moduleState(module): [MODULE_STATUS, whether it awaits, whether it threw, what]. */
static NATIVE(module_state)
{
    const struct qjs_module *module = module_of(argv[0]);
    JSValue parts[] = {JS_NewInt32(context, module->status), JS_NewBool(context, module->awaits),
                       JS_NewBool(context, module->threw), JS_DupValue(context, module->thrown)};
    return new_array(context, parts, 4);
}

static NATIVE(module_namespace)
{
    return JS_GetModuleNamespace(context, JS_VALUE_GET_PTR(argv[0]));
}

void modules_add(struct engine *engine)
{
    static const JSCFunctionListEntry functions[] = {
        JS_CFUNC_DEF("compile", 2, compile),
        JS_CFUNC_DEF("toBytecode", 2, to_bytecode),
        JS_CFUNC_DEF("outline", 2, outline),
        JS_CFUNC_DEF("compileModule", 3, compile_module),
        JS_CFUNC_DEF("syntheticModule", 3, synthetic_module),
        JS_CFUNC_DEF("setExport", 3, set_export),
        JS_CFUNC_DEF("moduleRequests", 1, module_requests),
        JS_CFUNC_DEF("resolveRequest", 3, resolve_request),
        JS_CFUNC_DEF("linkModule", 1, link_module),
        JS_CFUNC_DEF("evaluateModule", 1, evaluate_module),
        JS_CFUNC_DEF("moduleState", 1, module_state),
        JS_CFUNC_DEF("moduleNamespace", 1, module_namespace),
    };
    ADD_NATIVES(engine, functions);
#define X(name) #name,
    add_enum(engine, "MODULE_STATUS", (const char *const[]){QJS_MODULE_STATUSES(X) NULL});
#undef X
    engine->evaluate = ((struct qjs_context *)engine->context)->evaluate;
    ((struct qjs_context *)engine->context)->evaluate = evaluate_corrected;
}
