/* The `native` object: what oracle/host can ask of the engine. Programs never see it. This file has
 * the requests of program.h, the settings, and the tables that C and JavaScript share. */
#include "heap/heap.h"
#include "loop/sockets.h"
#include "numbers/unknown.h"

#include <stdio.h>
#include <string.h>

double number_of(JSContext *context, JSValueConst value)
{
    double result = 0;
    if (JS_IsNumber(value) || JS_IsBool(value) || unknown_of(value))
        JS_ToFloat64(context, &result, value);
    return result;
}

uint8_t *bytes_of(JSContext *context, JSValueConst value, size_t *size)
{
    static uint8_t nothing;
    enum qjs_class class = qjs_class_of(value);
    if (class < QJS_ArrayBuffer || class > QJS_DataView) {
        JS_ThrowTypeError(context, "not bytes");
        return NULL;
    }
    const struct qjs_view *view =
        class > QJS_SharedArrayBuffer ? qjs_object_of(value)->state : NULL;
    const struct qjs_buffer *buffer = (view ? view->buffer : qjs_object_of(value))->state;
    size_t offset = view ? view->offset : 0, whole = (size_t)buffer->size;
    *size = view && !view->follows_buffer ? view->size : whole - offset;
    if (buffer->detached || offset > whole || *size > whole - offset)
        *size = 0;
    return *size ? buffer->bytes + offset : &nothing;
}

JSValue new_array(JSContext *context, const JSValue *items, uint32_t count)
{
    JSValue array = JS_NewArray(context);
    for (uint32_t i = 0; i < count; i++)
        JS_DefinePropertyValueUint32(context, array, i, items[i], JS_PROP_C_W_E);
    return array;
}

/* Whether the request is for a callback of the program's, and not the runtime's own business. */
static bool schedules(const struct lo_op *op)
{
    if (op->kind == LO_OP_QUEUE)
        return (int)op->a != LO_PAGE_PARSE && (int)op->a != LO_PAGE_LOAD;
    return op->kind < LO_OP_WRITE && op->kind != LO_OP_TICK && op->kind != LO_OP_REJECT &&
           op->kind != LO_OP_STEP && op->kind != LO_OP_ALERT;
}

/* op(kind, id, a, b, text, line): a request of program.h. */
static NATIVE(op)
{
    struct lo_op op = {.kind = (enum lo_op_kind)number_of(context, argv[0]),
                       .id = (uint32_t)number_of(context, argv[1]),
                       .a = number_of(context, argv[2]),
                       .b = number_of(context, argv[3]),
                       .line = (int32_t)number_of(context, argv[5])};
    size_t size = 0;
    op.data = JS_IsString(argv[4]) ? well_formed(context, argv[4], &size) : NULL;
    /* Opaque text is not ASCII, so it is in a copy of the string. */
    op.size = (uint32_t)(is_opaque(argv[4]) ? opaque_replace((char *)op.data, size, true) : size);
    struct engine *engine = engine_of(context);
    the_host()->notes.schedules |= schedules(&op);
    double answer = engine_request(engine, op);
    JS_FreeCString(context, op.data);
    return JS_NewFloat64(context, answer);
}

/* write(string or bytes): to stdout. */
static NATIVE(write_out)
{
    struct engine *engine = engine_of(context);
    const struct engine_settings *settings = &the_host()->settings;
    size_t size;
    const char *string = JS_IsString(argv[0]) ? well_formed(context, argv[0], &size) : NULL;
    const char *text = string ? string : (char *)bytes_of(context, argv[0], &size);
    if (!text)
        return JS_EXCEPTION;
    char *copy = NULL;
    if (size > 0 &&
        !(settings->no_output && text >= (char *)heap_veil(0) && text < (char *)heap_veil(VEILS))) {
        (void)*(const volatile char *)text; /* Veiled bytes are noticed here, not in the host. */
        if ((settings->mask || settings->no_output) && engine->has_opaque_text) {
            text = copy = memcpy(engine_alloc(engine, size), text, size);
            size = opaque_replace(copy, size, false);
        }
        opaque_guard_output(engine, text, size);
        enum lo_op_kind kind = settings->no_output ? LO_OP_ASIDE : LO_OP_WRITE;
        engine_request(engine, (struct lo_op){.kind = kind, .data = text, .size = (uint32_t)size});
    }
    js_free(context, copy);
    JS_FreeCString(context, string);
    return JS_UNDEFINED;
}

/* standIn(what, first, second). While Node starts it is the first. */
static NATIVE(stand_in)
{
    const char *what = JS_ToCString(context, argv[0]);
    if (!what)
        return JS_EXCEPTION;
    bool second = the_host()->running && engine_stand_in(what);
    JS_FreeCString(context, what);
    return JS_DupValue(context, argv[1 + second]);
}

/* uncounted(work): calls work, whose steps do not add up to a long computation. */
static NATIVE(uncounted)
{
    engine_of(context)->uncounted++;
    JSValue result = JS_Call(context, argv[0], JS_UNDEFINED, 0, NULL);
    engine_of(context)->uncounted--;
    return result;
}

static NATIVE(set_callback)
{
    JSValue *callback = &engine_of(context)->callbacks[(int)number_of(context, argv[0])];
    JS_FreeValue(context, *callback);
    *callback = JS_DupValue(context, argv[1]);
    return JS_UNDEFINED;
}

/* clang-format off */
#define NOTES(X) X(MODULE) X(SEED) X(SCHEDULES) X(CHANCE) X(VARIABLE)
#define X(name) NOTE_##name,
enum note { NOTES(X) };
#undef X
/* clang-format on */

static void note_variable(struct engine_notes *notes, const char *name)
{
    char word[sizeof notes->variables];
    size_t size = (size_t)snprintf(word, sizeof word, "%s ", name);
    for (const char *at = notes->variables; (at = strstr(at, word)); at++)
        if (at == notes->variables || at[-1] == ' ')
            return;
    size_t used = strlen(notes->variables);
    if (used + size < sizeof notes->variables)
        memcpy(notes->variables + used, word, size + 1);
}

/* note(NOTE, name): tells the host something for its answer. It is no part of the run. */
static NATIVE(note)
{
    struct engine_notes *notes = &the_host()->notes;
    enum note note = (enum note)number_of(context, argv[0]);
    notes->is_module |= note == NOTE_MODULE;
    notes->used_seed |= note == NOTE_SEED;
    notes->schedules |= note == NOTE_SCHEDULES;
    notes->read_chance |= note == NOTE_CHANCE;
    const char *name = note == NOTE_VARIABLE ? JS_ToCString(context, argv[1]) : NULL;
    if (name)
        note_variable(notes, name);
    JS_FreeCString(context, name);
    return JS_UNDEFINED;
}

/* refined(REFINEMENT) */
static NATIVE(refined)
{
    return JS_NewBool(context,
                      (the_host()->refinements >> (int)number_of(context, argv[0]) & 1) != 0);
}

/* awaitWakeUp(): from now on it matters when V8 wakes the loop for its own tasks. */
static NATIVE(await_wake_up)
{
    engine_of(context)->awaits_wake_up = true;
    return JS_UNDEFINED;
}

/* noteLoad(): the program has had Node load one of its larger modules. */
static NATIVE(note_load)
{
    engine_of(context)->loaded_library |= the_host()->running;
    return JS_UNDEFINED;
}

static NATIVE(is_running)
{
    return JS_NewBool(context, the_host()->running);
}

static JSValue text_or_undefined(JSContext *context, const char *text)
{
    return text ? JS_NewString(context, text) : JS_UNDEFINED;
}

/* `texts` ends with null, and may be null itself. */
static JSValue texts_or_undefined(JSContext *context, const char **texts)
{
    JSValue array = texts && *texts ? JS_NewArray(context) : JS_UNDEFINED;
    for (uint32_t i = 0; texts && texts[i]; i++)
        JS_SetPropertyUint32(context, array, i, JS_NewString(context, texts[i]));
    return array;
}

/* readSettings(object): sets its members. They differ from run to run, and are no part of an image.
 */
static NATIVE(read_settings)
{
    const struct engine_settings *from = &the_host()->settings;
    char version[LO_VERSION_TEXT];
    const struct {
        const char *name;
        JSValue value;
    } members[] = {
        {"node", JS_NewString(context, lo_version_text(version, from->profile->node))},
        {"libuv", JS_NewString(context, lo_version_text(version, from->profile->libuv))},
        {"browser", JS_NewBool(context, from->profile->browser)},
        {"files", JS_NewString(context, engine_files_names[from->files])},
        {"module", text_or_undefined(context, from->module)},
        {"seed", text_or_undefined(context, from->seed)},
        {"variables", texts_or_undefined(context, from->variables)},
        {"clicks", texts_or_undefined(context, from->clicks)},
        {"mask", JS_NewBool(context, from->mask)},
        {"tracing", JS_NewBool(context, from->tracing)},
        {"real", JS_NewBool(context, the_host()->real)},
    };
    for (size_t i = 0; i < sizeof members / sizeof *members; i++)
        JS_SetPropertyStr(context, argv[0], members[i].name, members[i].value);
    return JS_UNDEFINED;
}

/* factsOf(version): {NAME: boolean}, for the facts that follow from a version of Node alone. */
static NATIVE(facts_of)
{
    const char *text = JS_ToCString(context, argv[0]);
    int version = text ? lo_version_parse(text) : 0;
    JS_FreeCString(context, text);
    JSValue facts = JS_NewObjectProto(context, JS_NULL);
    for (int fact = 0; fact < LO_FACT_COUNT; fact++)
        if (lo_fact_of_node(fact, version) >= 0)
            JS_SetPropertyStr(context, facts, lo_fact_name(fact),
                              JS_NewBool(context, lo_fact_of_node(fact, version)));
    return facts;
}

void add_enum(struct engine *engine, const char *table, const char *const *names)
{
    JSValue numbers = JS_NewObjectProto(engine->context, JS_NULL);
    for (int i = 0; names[i]; i++)
        JS_SetPropertyStr(engine->context, numbers, names[i], JS_NewInt32(engine->context, i));
    JS_SetPropertyStr(engine->context, engine->native, table, numbers);
}

void natives_add(struct engine *engine)
{
    static const JSCFunctionListEntry functions[] = {
        JS_CFUNC_DEF("op", 6, op),
        JS_CFUNC_DEF("write", 1, write_out),
        JS_CFUNC_DEF("standIn", 3, stand_in),
        JS_CFUNC_DEF("uncounted", 1, uncounted),
        JS_CFUNC_DEF("setCallback", 2, set_callback),
        JS_CFUNC_DEF("note", 2, note),
        JS_CFUNC_DEF("refined", 1, refined),
        JS_CFUNC_DEF("awaitWakeUp", 0, await_wake_up),
        JS_CFUNC_DEF("noteLoad", 0, note_load),
        JS_CFUNC_DEF("running", 0, is_running),
        JS_CFUNC_DEF("readSettings", 1, read_settings),
        JS_CFUNC_DEF("factsOf", 1, facts_of),
    };
    ADD_NATIVES(engine, functions);
    JSValue lineage[] = {JS_NewArrayBuffer(engine->context, (uint8_t *)engine->lineage,
                                           sizeof engine->lineage, NULL, NULL, false),
                         JS_UNDEFINED, JS_UNDEFINED};
    JS_SetPropertyStr(engine->context, engine->native, "lineage",
                      JS_NewTypedArray(engine->context, 3, lineage, JS_TYPED_ARRAY_INT32));
#define X(name) #name,
#define ADD_ENUM(table, list) add_enum(engine, table, (const char *const[]){list(X) NULL})
    ADD_ENUM("CALL", LO_CALLS);
    ADD_ENUM("OP", LO_OPS);
    ADD_ENUM("JOB", LO_JOBS);
    ADD_ENUM("PROGRESS", LO_PROGRESSES);
    ADD_ENUM("TIMER_FLAG", LO_TIMER_FLAGS);
    ADD_ENUM("PAGE_TASK", LO_PAGE_TASKS);
    ADD_ENUM("PORT_EVENT", LO_PORT_EVENTS);
    ADD_ENUM("SOCKET_ACTION", LO_SOCKET_ACTIONS);
    ADD_ENUM("SOCKET_EVENT", LO_SOCKET_EVENTS);
    ADD_ENUM("ENDING", LO_ENDINGS);
    ADD_ENUM("CAUSE", LO_CAUSES);
    ADD_ENUM("CLOCK", LO_CLOCKS);
    ADD_ENUM("CHOICE", LO_CHOICES);
    ADD_ENUM("REFINEMENT", LO_REFINEMENTS);
    ADD_ENUM("CALLBACK", CALLBACKS);
    ADD_ENUM("NOTE", NOTES);
#undef ADD_ENUM
#undef X
}
