/* The call stack: whose code is running, and on which line. The name of a function's file tells
 * whose it is: "host:" starts ours, and "node:" that of Node's library. */
#include "numbers/unknown.h"

#include <string.h>

static const struct qjs_string *file_of(const struct engine *engine, JSValueConst function)
{
    const struct qjs_code *code = qjs_code_of(function);
    bool named = code && code->has_debug && !(code->file & qjs_index_atom);
    return named ? runtime_of(engine)->atoms[code->file] : NULL;
}

static bool contains(const struct qjs_string *file, const char *part, bool at_start)
{
    size_t size = strlen(part);
    for (size_t at = 0; at + size <= file->length && (at == 0 || !at_start); at++) {
        size_t same = 0;
        while (same < size && (file->wide ? ((const uint16_t *)file->text)[at + same]
                                          : file->text[at + same]) == (uint8_t)part[same])
            same++;
        if (same == size)
            return true;
    }
    return false;
}

static enum author author_of(const struct qjs_string *file)
{
    if (!file || contains(file, "host:", true))
        return BY_HOST;
    if (contains(file, "node:", true))
        return BY_LIBRARY;
    return contains(file, "/node_modules/", false) ? BY_PACKAGE : BY_PROGRAM;
}

enum author function_author(const struct engine *engine, JSValueConst function)
{
    return author_of(file_of(engine, function));
}

static const struct qjs_frame *with_code(const struct qjs_frame *frame)
{
    while (frame && !qjs_code_of(frame->function))
        frame = frame->caller;
    return frame;
}

const struct qjs_frame *running_frame(const struct engine *engine)
{
    return with_code(runtime_of(engine)->frame);
}

enum author caller_of(const struct engine *engine)
{
    const struct qjs_frame *frame = running_frame(engine);
    return frame ? author_of(file_of(engine, frame->function)) : BY_HOST;
}

enum author outside_caller_of(const struct engine *engine)
{
    enum author author = BY_HOST;
    for (const struct qjs_frame *frame = running_frame(engine); frame && author == BY_HOST;
         frame = frame->caller)
        author = author_of(file_of(engine, frame->function));
    return author;
}

/* The parts of Node's library that look into text only to print it or to pass it on, so that the
 * mark of an opaque text survives. Each is the start of a module's id, and perhaps of a function's
 * name. */
static const struct {
    const char *file, *function;
} carriers[] = {
    {"node:internal/util/inspect", NULL},
    {"node:internal/util/types", NULL},
    {"node:internal/console/", NULL},
    {"node:console", NULL},
    {"node:internal/cli_table", NULL},
    {"node:internal/errors", NULL},
    {"node:internal/validators", NULL},
    {"node:internal/per_context/", NULL},
    {"node:internal/process/", NULL},
    {"node:internal/test_runner/", NULL},
    {"node:internal/streams/", NULL},
    {"node:_stream_", NULL},
    {"node:internal/stream_base", NULL},
    {"node:internal/fs/", NULL},
    {"node:fs", NULL},
    {"node:net", NULL},
    {"node:_http_outgoing", NULL},
    {"node:buffer", NULL},
    {"node:internal/buffer", NULL},
    {"node:internal/assert/", NULL},
    {"node:string_decoder", NULL},
    {"node:internal/modules/esm/module_job", NULL},
    {"node:internal/async_context_frame", NULL},
    {"node:util", "format"},
    {"node:path", "join"},
    {"node:path", "resolve"},
    {"node:path", "normalize"},
};

static bool is_named(const struct engine *engine, JSValueConst function, const char *start)
{
    JSValue name = JS_GetPropertyStr(engine->context, function, "name");
    bool named =
        JS_VALUE_GET_TAG(name) == JS_TAG_STRING && contains(JS_VALUE_GET_PTR(name), start, true);
    JS_FreeValue(engine->context, name);
    return named;
}

static bool is_carrier(const struct engine *engine, const struct qjs_frame *frame)
{
    for (size_t i = 0; i < sizeof carriers / sizeof *carriers; i++)
        if (contains(file_of(engine, frame->function), carriers[i].file, true) &&
            (!carriers[i].function || is_named(engine, frame->function, carriers[i].function)))
            return true;
    return false;
}

static bool is_in(const struct engine *engine, const struct qjs_frame *frame, const char *start)
{
    const struct qjs_string *file = frame ? file_of(engine, frame->function) : NULL;
    return file && contains(file, start, true);
}

/* What Buffer gives straight to the program, such as a count of bytes, has no mark. */
static bool is_call_of_buffer(const struct engine *engine, const struct qjs_frame *frame)
{
    if (!is_in(engine, frame, "node:buffer") && !is_in(engine, frame, "node:internal/buffer"))
        return false;
    while (is_in(engine, frame, "node:buffer") || is_in(engine, frame, "node:internal/buffer"))
        frame = with_code(frame->caller);
    return frame && function_author(engine, frame->function) == BY_PROGRAM;
}

/* Our bindings see as much as the module that calls them. The rest of our code guards itself. */
enum insight insight_of(const struct engine *engine)
{
    const struct qjs_frame *frame = running_frame(engine);
    enum author author = caller_of(engine);
    if (author >= BY_PACKAGE)
        return author == BY_PACKAGE ? SEES_TRACES : SEES_NOTHING;
    while (is_in(engine, frame, "host:bindings/"))
        frame = with_code(frame->caller);
    if (!is_in(engine, frame, "node:") ||
        (is_carrier(engine, frame) && !is_call_of_buffer(engine, frame)))
        return SEES_ALL;
    bool asserts = is_in(engine, frame, "node:assert") ||
                   is_in(engine, frame, "node:internal/util/comparisons");
    return asserts ? SEES_NOTHING : SEES_TRACES;
}

bool library_holds_opaque_text(const struct engine *engine)
{
    for (const struct qjs_frame *frame = running_frame(engine);
         frame && function_author(engine, frame->function) == BY_LIBRARY;
         frame = with_code(frame->caller))
        for (int i = 0; i < frame->argument_count; i++)
            if (is_opaque(frame->arguments[i]) ||
                (unknown_of(frame->arguments[i]) &&
                 unknown_of(frame->arguments[i])->kind != IDENTITY))
                return true;
    return false;
}

static int line_of(const struct qjs_frame *frame, int *column)
{
    const struct qjs_code *code = qjs_code_of(frame->function);
    return qjs_line_of(code, (uint32_t)(frame->pc - code->bytes - 1), column);
}

int32_t entry_line_of(const struct engine *engine, const struct qjs_frame *frame)
{
    const struct qjs_code *code = qjs_code_of(frame->function);
    int column;
    bool in_entry = code && code->has_debug &&
                    (code->file == engine->entry_names[0] || code->file == engine->entry_names[1]);
    return in_entry ? line_of(frame, &column) : 0;
}

struct place running_place(const struct engine *engine)
{
    struct place place = {0};
    for (const struct qjs_frame *frame = runtime_of(engine)->frame; frame; frame = frame->caller) {
        int32_t line = entry_line_of(engine, frame);
        if (!line)
            continue;
        place.outer = line;
        place.inner = place.inner ? place.inner : place.outer;
        if (!the_host()->settings.tracing)
            break;
    }
    return place;
}

JSValue describe_frames(struct engine *engine, JSValueConst below, int limit)
{
    JSContext *context = engine->context;
    const struct qjs_frame *frame = runtime_of(engine)->frame;
    for (const struct qjs_frame *at = frame; at && JS_IsObject(below); at = at->caller)
        if (qjs_object_of(at->function) == qjs_object_of(below)) {
            frame = at->caller;
            break;
        }
    JSValue frames = JS_NewArray(context);
    uint32_t count = 0;
    JS_DefinePropertyValueUint32(context, frames, count++,
                                 JS_NewInt32(context, limit ? running_place(engine).inner : -1),
                                 JS_PROP_C_W_E);
    for (; frame && limit > 0; frame = frame->caller) {
        if (author_of(file_of(engine, frame->function)) == BY_HOST && the_host()->running)
            continue;
        const struct qjs_code *code = qjs_code_of(frame->function);
        if (!code || !code->has_debug)
            continue;
        int column = 0, line = line_of(frame, &column);
        JSValue parts[] = {code->name ? JS_AtomToString(context, code->name) : JS_NULL,
                           JS_AtomToString(context, code->file), JS_NewInt32(context, line),
                           JS_NewInt32(context, column)};
        for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
            JS_DefinePropertyValueUint32(context, frames, count++, parts[i], JS_PROP_C_W_E);
        limit--;
    }
    return frames;
}
