/* Between strings and bytes. */
#include "internal.h"

#include <string.h>

const char *well_formed(JSContext *context, JSValueConst string, size_t *size)
{
    const char *text = JS_ToCStringLen(context, size, string);
    /* A text that is not ASCII is a copy of the string, so it may be changed. */
    for (char *at = (char *)text; at && (at = memchr(at, 0xED, *size - (size_t)(at - text))); at++)
        if ((unsigned char)at[1] >= 0xA0) {
            at[0] = (char)0xEF;
            at[1] = (char)0xBF;
            at[2] = (char)0xBD;
        }
    return text;
}

/* encode(string): its UTF-8, as an ArrayBuffer. */
static NATIVE(encode)
{
    size_t size;
    const char *text = well_formed(context, argv[0], &size);
    if (!text)
        return JS_EXCEPTION;
    JSValue bytes = JS_NewArrayBufferCopy(context, (const uint8_t *)text, size);
    JS_FreeCString(context, text);
    return bytes;
}

/* decode(arrayBuffer or view): the string, taking its bytes for UTF-8. */
static NATIVE(decode)
{
    size_t size;
    const uint8_t *bytes = bytes_of(context, argv[0], &size);
    return bytes ? JS_NewStringLen(context, (const char *)bytes, size) : JS_EXCEPTION;
}

void text_add(struct engine *engine)
{
    static const JSCFunctionListEntry functions[] = {
        JS_CFUNC_DEF("encode", 1, encode),
        JS_CFUNC_DEF("decode", 1, decode),
    };
    ADD_NATIVES(engine, functions);
}
