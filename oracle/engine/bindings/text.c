/* Between strings and bytes. */
#include "internal.h"

#include <ctype.h>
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

/* encodeUnits(string, width): the low 1 or 2 bytes of each code unit, as an ArrayBuffer. */
static NATIVE(encode_units)
{
    JSValue flat = JS_ToString(context, argv[0]);
    if (JS_IsException(flat))
        return flat;
    const struct qjs_string *string = JS_VALUE_GET_PTR(flat);
    size_t width = number_of(context, argv[1]) == 2 ? 2 : 1, size;
    JSValue buffer = JS_NewArrayBufferCopy(context, NULL, string->length * width);
    uint8_t *bytes = bytes_of(context, buffer, &size);
    for (size_t i = 0; bytes && i < string->length; i++) {
        uint16_t unit = string->wide ? ((const uint16_t *)string->text)[i] : string->text[i];
        memcpy(bytes + i * width, &unit, width);
    }
    JS_FreeValue(context, flat);
    return buffer;
}

/* How many bytes of a well-formed sequence the text starts with, and how many it takes in all. */
static size_t valid_start(const uint8_t *text, size_t size, size_t *whole)
{
    uint8_t lead = text[0];
    uint8_t least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    uint8_t most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    *whole = lead < 0x80   ? 1
             : lead < 0xC2 ? 0
             : lead < 0xE0 ? 2
             : lead < 0xF0 ? 3
             : lead < 0xF5 ? 4
                           : 0;
    size_t valid = 1;
    for (; valid < *whole && valid < size && text[valid] >= least && text[valid] <= most; valid++) {
        least = 0x80;
        most = 0xBF;
    }
    return valid;
}

JSValue decode_utf8(JSContext *context, const uint8_t *bytes, size_t size, bool strict)
{
    size_t whole = 1, at = 0;
    while (at < size &&
           (bytes[at] < 0x80 ? (whole = 1) : valid_start(bytes + at, size - at, &whole) == whole))
        at += whole;
    if (at == size)
        return JS_NewStringLen(context, (const char *)bytes, size);
    if (strict)
        return JS_UNDEFINED;
    char *mended = engine_alloc(engine_of(context), 3 * size), *end = mended;
    for (size_t valid, from = 0; from < size; from += valid) {
        valid = valid_start(bytes + from, size - from, &whole);
        end = valid == whole ? mempcpy(end, bytes + from, valid) : mempcpy(end, "\xEF\xBF\xBD", 3);
    }
    JSValue string = JS_NewStringLen(context, mended, (size_t)(end - mended));
    js_free(context, mended);
    return string;
}

/* decode(bytes, strict) */
static NATIVE(decode)
{
    size_t size;
    const uint8_t *bytes = bytes_of(context, argv[0], &size);
    return bytes ? decode_utf8(context, bytes, size, JS_ToBool(context, argv[1])) : JS_EXCEPTION;
}

/* decodeUnits(bytes, width, mask): each 1 or 2 bytes, less the bits outside the mask, are a code
 * unit. QuickJS takes the three bytes that UTF-8 would give a surrogate for that code unit. */
static NATIVE(decode_units)
{
    size_t width = number_of(context, argv[1]) == 2 ? 2 : 1, size;
    unsigned mask = (unsigned)number_of(context, argv[2]);
    const uint8_t *bytes = bytes_of(context, argv[0], &size);
    if (!bytes)
        return JS_EXCEPTION;
    uint8_t *text = engine_alloc(engine_of(context), 2 * size + 1), *end = text;
    for (size_t at = 0; at + width <= size; at += width) {
        unsigned unit = (bytes[at] | (width == 2 ? (unsigned)bytes[at + 1] << 8 : 0)) & mask;
        if (unit >= 0x800)
            *end++ = (uint8_t)(0xE0 | unit >> 12);
        if (unit >= 0x80)
            *end++ = (uint8_t)(unit >= 0x800 ? 0x80 | (unit >> 6 & 0x3F) : 0xC0 | unit >> 6);
        *end++ = (uint8_t)(unit >= 0x80 ? 0x80 | (unit & 0x3F) : unit);
    }
    JSValue string = JS_NewStringLen(context, (const char *)text, (size_t)(end - text));
    js_free(context, text);
    return string;
}

enum { HEX_BITS = 4 }; /* A digit of base64 has 6. */
#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
static const char hex[] = "0123456789abcdef", base64[] = LETTERS_AND_DIGITS "+/",
                  base64url[] = LETTERS_AND_DIGITS "-_";

/* Or -1. Node reads both alphabets of base64. */
static int value_of_digit(uint8_t digit, unsigned bits)
{
    const char *alphabet = bits == HEX_BITS ? hex : strchr("-_", digit) ? base64url : base64;
    const char *found = digit ? strchr(alphabet, bits == HEX_BITS ? tolower(digit) : digit) : NULL;
    return found ? (int)(found - alphabet) : -1;
}

/* fromDigits(bytes, bits): writes what the digits stand for over them, and gives its length. Base64
 * skips what is no digit, up to its padding. Hex stops there. */
static NATIVE(from_digits)
{
    size_t size, count = 0;
    uint8_t *bytes = bytes_of(context, argv[0], &size);
    unsigned bits = (unsigned)number_of(context, argv[1]), held = 0, held_bits = 0;
    if (!bytes)
        return JS_EXCEPTION;
    for (size_t i = 0; i < size; i++) {
        int value = value_of_digit(bytes[i], bits);
        if (value < 0 && (bits == HEX_BITS || bytes[i] == '='))
            break;
        if (value < 0)
            continue;
        held = held << bits | (unsigned)value;
        held_bits += bits;
        if (held_bits >= 8) {
            held_bits -= 8;
            bytes[count++] = (uint8_t)(held >> held_bits);
        }
    }
    return JS_NewInt64(context, (int64_t)count);
}

/* toDigits(bytes, bits, forUrl): as hex, base64 or base64url. */
static NATIVE(to_digits)
{
    size_t size, count = 0;
    const uint8_t *bytes = bytes_of(context, argv[0], &size);
    unsigned bits = (unsigned)number_of(context, argv[1]);
    if (!bytes)
        return JS_EXCEPTION;
    const char *alphabet = bits == HEX_BITS              ? hex
                           : JS_ToBool(context, argv[2]) ? base64url
                                                         : base64;
    char *text = engine_alloc(engine_of(context), 2 * size + 4);
    for (size_t bit = 0; bit < 8 * size; bit += bits) {
        unsigned next = bit / 8 + 1 < size ? bytes[bit / 8 + 1] : 0;
        unsigned pair = (unsigned)bytes[bit / 8] << 8 | next;
        text[count++] = alphabet[pair >> (16 - bits - bit % 8) & ((1U << bits) - 1)];
    }
    while (alphabet == base64 && count % 4)
        text[count++] = '=';
    JSValue string = JS_NewStringLen(context, text, count);
    js_free(context, text);
    return string;
}

/* compareBytes(a, b): -1, 0 or 1. */
static NATIVE(compare_bytes)
{
    size_t sizes[2];
    const uint8_t *a = bytes_of(context, argv[0], &sizes[0]);
    const uint8_t *b = a ? bytes_of(context, argv[1], &sizes[1]) : NULL;
    if (!b)
        return JS_EXCEPTION;
    int order = memcmp(a, b, sizes[0] < sizes[1] ? sizes[0] : sizes[1]);
    order = order ? order : (sizes[0] > sizes[1]) - (sizes[0] < sizes[1]);
    return JS_NewInt32(context, (order > 0) - (order < 0));
}

void text_add(struct engine *engine)
{
    static const JSCFunctionListEntry functions[] = {
        JS_CFUNC_DEF("encode", 1, encode),
        JS_CFUNC_DEF("encodeUnits", 2, encode_units),
        JS_CFUNC_DEF("decode", 2, decode),
        JS_CFUNC_DEF("decodeUnits", 3, decode_units),
        JS_CFUNC_DEF("fromDigits", 2, from_digits),
        JS_CFUNC_DEF("toDigits", 3, to_digits),
        JS_CFUNC_DEF("compareBytes", 2, compare_bytes),
    };
    ADD_NATIVES(engine, functions);
}
