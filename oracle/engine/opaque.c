/* Text and bytes that the program may hold and pass on, but whose content we cannot know.
 *
 * Opaque text is an ordinary string with a mark in it. The run is undecided if the mark reaches the
 * output, or if the string is compared or handed to a function that looks into it, other than by
 * code that only carries it (frames.c). Its length is an unknowable number; for such code, which
 * may lay text out by it, the length differs between the two stand-ins.
 *
 * Veiled bytes lie in memory that cannot be read without a signal. */
#include "heap/heap.h"
#include "numbers/unknown.h"

#include <stdio.h>
#include <string.h>

/* Noncharacters, which Unicode sets aside for such use. Text is OPEN what HINT hint CLOSE. The
 * frames of a stack trace have a mark of their own, since packages take traces apart just to report
 * them. */
enum { OPEN = 0xFDD0, OPEN_TRACE };
#define MARK_START "\xEF\xB7"
#define OPEN_TEXT MARK_START "\x90"
#define HINT_TEXT MARK_START "\x92"
#define CLOSE_TEXT MARK_START "\x93"
#define MASK_TEXT "\xEF\xBF\xBC"
enum { MARK_BYTES = 3, WHAT_BYTES = 80, LONGER = 1200, SEARCHED_BYTES = 4096 };

JSValue opaque_text(struct engine *engine, const char *what, const char *hint)
{
    char text[512 + LONGER];
    engine->has_opaque_text = true;
    /* Masked text is laid out by its length, so there the two stand-ins stay close. */
    int extra = !engine_stand_in(what) ? 0 : the_host()->settings.mask ? 3 : LONGER;
    (void)snprintf(text, sizeof text, OPEN_TEXT "%.80s" HINT_TEXT "%.256s%*s" CLOSE_TEXT, what,
                   hint, extra, "");
    return JS_NewString(engine->context, text);
}

/* The first opening mark up to `last`, or null. */
static const uint16_t *find_mark(JSValueConst value, uint16_t last, const uint16_t **end)
{
    const struct qjs_rope *rope = JS_VALUE_GET_PTR(value);
    const struct qjs_string *string = JS_VALUE_GET_PTR(value);
    if (JS_VALUE_GET_TAG(value) == JS_TAG_STRING_ROPE && rope->wide) {
        const uint16_t *mark = find_mark(rope->left, last, end);
        return mark ? mark : find_mark(rope->right, last, end);
    }
    if (JS_VALUE_GET_TAG(value) != JS_TAG_STRING || !string->wide)
        return NULL;
    *end = (const uint16_t *)string->text + string->length;
    for (const uint16_t *at = (const uint16_t *)string->text; at < *end; at++)
        if (*at >= OPEN && *at <= last)
            return at;
    return NULL;
}

bool is_opaque(JSValueConst value)
{
    const uint16_t *end;
    return JS_IsString(value) && find_mark(value, OPEN_TRACE, &end);
}

/* What the value stands for, if it has a mark that is hidden from that insight. Else null. */
static const char *hidden_from(struct engine *engine, JSValueConst value, enum insight insight)
{
    bool sees_traces = insight == SEES_TRACES || the_host()->settings.mask;
    const uint16_t *end, *mark = find_mark(value, sees_traces ? OPEN : OPEN_TRACE, &end);
    if (!mark || insight == SEES_ALL)
        return NULL;
    if (*mark == OPEN_TRACE)
        return "a stack trace";
    char *what = memset(engine_alloc(engine, WHAT_BYTES), 0, WHAT_BYTES);
    const uint16_t *start = mark + 1;
    for (size_t i = 0; i + 1 < WHAT_BYTES && start + i < end && start[i] < OPEN; i++)
        what[i] = (char)start[i];
    return what;
}

/* The Date header goes over the wire, so it cannot hold a mark. It has one of two made-up days, on
 * weekdays that no real date gives them. */
static const char made_up_days[2][sizeof "Day, 00 Mon 0000"] = {"Fri, 14 Nov 2023",
                                                                "Wed, 23 May 2027"};

bool is_made_up_date(JSValueConst value)
{
    const struct qjs_string *string = JS_VALUE_GET_PTR(value);
    size_t size = sizeof *made_up_days - 1;
    return JS_VALUE_GET_TAG(value) == JS_TAG_STRING && !string->wide && string->length >= size &&
           (!memcmp(string->text, made_up_days[0], size) ||
            !memcmp(string->text, made_up_days[1], size));
}

void opaque_guard(struct engine *engine, JSValueConst value)
{
    if (is_made_up_date(value) && insight_of(engine) == SEES_NOTHING)
        engine_unknowable(engine, "the date");
    const char *what = is_opaque(value) ? hidden_from(engine, value, insight_of(engine)) : NULL;
    if (what)
        engine_unknowable(engine, what);
}

void opaque_refuse(struct engine *engine, JSValueConst value)
{
    const char *what = is_opaque(value) ? hidden_from(engine, value, SEES_TRACES) : NULL;
    if (what)
        engine_unknowable(engine, what);
}

JSValue opaque_length(struct engine *engine, JSValueConst value)
{
    const char *what = is_opaque(value) ? hidden_from(engine, value, insight_of(engine)) : NULL;
    return what ? unknowable_value(engine, what, (struct range){1, INT32_MAX}) : JS_UNDEFINED;
}

static char *find_text_mark(const char *text, size_t size)
{
    for (char *at; (at = memmem(text, size, MARK_START, 2));) {
        size -= (size_t)(at - text) + 2;
        text = at + 2;
        if (size > 0 && (uint8_t)*text >= 0x90 && (uint8_t)*text <= 0x93)
            return at;
    }
    return NULL;
}

void opaque_guard_output(struct engine *engine, const char *text, size_t size)
{
    const char *mark = engine->has_opaque_text ? find_text_mark(text, size) : NULL;
    if (!mark)
        return;
    char what[WHAT_BYTES] = "a stack trace";
    const char *start = mark + MARK_BYTES;
    const char *end = find_text_mark(start, (size_t)(text + size - start));
    if (end && memcmp(mark, OPEN_TEXT, MARK_BYTES) == 0)
        (void)snprintf(what, sizeof what, "%.*s", (int)(end - start), start);
    engine_unknowable(engine, what);
}

/* Whether a view has opaque text in its first bytes. */
static bool holds_opaque_text(struct engine *engine, JSValueConst view, size_t most)
{
    size_t size = 0;
    const uint8_t *bytes = engine->has_opaque_text && qjs_class_of(view) == QJS_Uint8Array
                               ? bytes_of(engine->context, view, &size)
                               : NULL;
    return size > 0 && bytes < heap_veil(0) &&
           memmem(bytes, size < most ? size : most, OPEN_TEXT, MARK_BYTES);
}

/* A loop may ask for the length in every turn, so only the start is searched. */
void opaque_guard_bytes(struct engine *engine, JSValueConst view)
{
    if (qjs_class_of(view) == QJS_Uint8Array && caller_of(engine) == BY_PROGRAM &&
        holds_opaque_text(engine, view, SEARCHED_BYTES))
        engine_unknowable(engine, "text that cannot be known");
}

size_t opaque_replace(char *text, size_t size, bool with_hints)
{
    char *to = text;
    const char *from = text, *end = text + size;
    for (bool copying = true; from < end;) {
        const char *mark = find_text_mark(from, (size_t)(end - from));
        size_t length = (size_t)((mark ? mark : end) - from);
        if (copying)
            to = (char *)memmove(to, from, length) + length;
        if (!mark)
            break;
        bool hint = !memcmp(mark, HINT_TEXT, MARK_BYTES),
             close = !memcmp(mark, CLOSE_TEXT, MARK_BYTES);
        /* The frames of a trace become one mask. */
        static const char last_frame[] = MASK_TEXT "\n    at ";
        size_t repeated = sizeof last_frame - 1;
        if (!hint && !close && (size_t)(to - text) >= repeated &&
            !memcmp(to - repeated, last_frame, repeated))
            to -= repeated;
        if (!hint && !close && !with_hints && copying)
            to = (char *)memcpy(to, MASK_TEXT, MARK_BYTES) + MARK_BYTES;
        copying = close || (hint && with_hints);
        from = mark + MARK_BYTES;
    }
    return (size_t)(to - text);
}

/* opaque(what, hint) */
static NATIVE(opaque)
{
    struct engine *engine = engine_of(context);
    const char *what = JS_ToCString(context, argv[0]);
    const char *hint = JS_IsString(argv[1]) ? JS_ToCString(context, argv[1]) : NULL;
    JSValue text = what ? opaque_text(engine, what, hint ? hint : "") : JS_EXCEPTION;
    JS_FreeCString(context, what);
    JS_FreeCString(context, hint);
    return text;
}

/* traceMarks(): what goes before and after the frames of a stack trace. */
static NATIVE(trace_marks)
{
    engine_of(context)->has_opaque_text = true;
    return JS_NewString(context, MARK_START "\x91" CLOSE_TEXT);
}

/* madeUpDay(): the start of a Date header, by the stand-in. */
static NATIVE(made_up_day)
{
    engine_of(context)->has_opaque_text = true;
    return JS_NewString(context, made_up_days[engine_stand_in("the date")]);
}

/* isMadeUpDate(text) */
static NATIVE(has_made_up_day)
{
    return JS_NewBool(context, is_made_up_date(argv[0]));
}

/* isOpaque(string or view) */
static NATIVE(is_opaque_text)
{
    return JS_NewBool(context, is_opaque(argv[0]) ||
                                   holds_opaque_text(engine_of(context), argv[0], SIZE_MAX));
}

void on_veil_touched(const uint8_t *byte, bool again)
{
    struct engine *engine = the_engine();
    if (byte >= heap_veil(VEIL_UNKNOWABLE))
        engine_unknowable(engine, engine->last_veiled);
    if (again) /* The page could be read, so this is a write. */
        engine_unknowable(engine, "random bytes");
    the_host()->notes.read_chance = true;
}

/* veil(arrayBuffer, what): its bytes become unknowable, or random if `what` is undefined. */
static NATIVE(veil)
{
    struct engine *engine = engine_of(context);
    enum veil veil = JS_IsUndefined(argv[1]) ? VEIL_CHANCE : VEIL_UNKNOWABLE;
    if (qjs_class_of(argv[0]) != QJS_ArrayBuffer)
        return JS_ThrowTypeError(context, "not an ArrayBuffer");
    struct qjs_buffer *buffer = qjs_object_of(argv[0])->state;
    size_t room = veil == VEIL_CHANCE ? ((size_t)buffer->size + 7) / 8 * 8 : 0;
    if (engine->chance_bytes + (size_t)buffer->size > VEIL_BYTES)
        engine_give_up(engine, LO_CAUSE_LIMIT, "there are over 16 MB of unknowable bytes");
    if (buffer->release)
        buffer->release(engine->runtime, buffer->opaque, buffer->bytes);
    buffer->release = NULL;
    buffer->bytes = heap_veil(veil) + (room ? engine->chance_bytes : 0);
    engine->chance_bytes += room;
    if (veil == VEIL_UNKNOWABLE)
        engine->last_veiled = engine_keep_text(engine, argv[1]);
    QJS_EACH(link, &buffer->views)
    {
        struct qjs_view *view = (struct qjs_view *)link;
        if (view->object->cell.class_id != QJS_DataView)
            view->object->array.items = buffer->bytes + view->offset;
    }
    return JS_UNDEFINED;
}

/* veiled(arrayBuffer or view): what its bytes stand for, if they are veiled. */
static NATIVE(veiled)
{
    size_t size;
    const uint8_t *bytes = bytes_of(context, argv[0], &size);
    if (!bytes || size == 0 || bytes < heap_veil(0))
        return bytes ? JS_UNDEFINED : JS_EXCEPTION;
    return JS_NewString(context, bytes < heap_veil(VEIL_UNKNOWABLE) ? "random bytes"
                                                                    : the_engine()->last_veiled);
}

void opaque_add(struct engine *engine)
{
    static const JSCFunctionListEntry functions[] = {
        JS_CFUNC_DEF("opaque", 2, opaque),
        JS_CFUNC_DEF("traceMarks", 0, trace_marks),
        JS_CFUNC_DEF("isOpaque", 1, is_opaque_text),
        JS_CFUNC_DEF("veil", 2, veil),
        JS_CFUNC_DEF("veiled", 1, veiled),
        JS_CFUNC_DEF("madeUpDay", 0, made_up_day),
        JS_CFUNC_DEF("isMadeUpDate", 1, has_made_up_day),
    };
    ADD_NATIVES(engine, functions);
}
