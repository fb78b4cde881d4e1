/* Digests, from libmd, and compression, from zlib. Neither keeps state between calls, so the heap
 * holds no pointer of theirs. */
#include "internal.h"

#include <assert.h>
#include <md5.h>
#include <sha1.h>
#include <sha2.h>
#include <string.h>
#include <zlib.h>

/* clang-format off */
#define DIGESTS(X) X(MD5, MD5_CTX) X(SHA1, SHA1_CTX) X(SHA224, SHA2_CTX) X(SHA256, SHA2_CTX) \
                   X(SHA384, SHA2_CTX) X(SHA512, SHA2_CTX)
#define X(name, type) DIGEST_##name,
enum digest { DIGESTS(X) };
#undef X
/* clang-format on */

/* digest(DIGEST, bytes): an ArrayBuffer. */
static NATIVE(digest)
{
    size_t size;
    const uint8_t *bytes = bytes_of(context, argv[1], &size);
    if (!bytes)
        return JS_EXCEPTION;
    uint8_t result[SHA512_DIGEST_LENGTH];
    switch ((enum digest)number_of(context, argv[0])) {
#define X(name, type)                                                                              \
    case DIGEST_##name: {                                                                          \
        type state;                                                                                \
        name##Init(&state);                                                                        \
        name##Update(&state, bytes, size);                                                         \
        name##Final(result, &state);                                                               \
        return JS_NewArrayBufferCopy(context, result, name##_DIGEST_LENGTH);                       \
    }
        DIGESTS(X)
#undef X
    }
    return JS_ThrowTypeError(context, "not a digest");
}

/* All that zlib allocates for one stream, at the largest window and memory level. */
struct scratch {
    size_t used;
    _Alignas(max_align_t) uint8_t bytes[512 << 10];
};

static void *scratch_alloc(void *self, unsigned count, unsigned size)
{
    struct scratch *scratch = self;
    size_t start = scratch->used, unit = _Alignof(max_align_t);
    scratch->used += ((size_t)count * size + unit - 1) / unit * unit;
    assert(scratch->used <= sizeof scratch->bytes);
    return scratch->bytes + start;
}

static void scratch_free(void *self, void *block)
{
    (void)self;
    (void)block;
}

static int number_at(JSContext *context, JSValueConst object, const char *name)
{
    return (int)number_of(context, JS_GetPropertyStr(context, object, name));
}

/* A gzip file may hold several members, and zeros after them. Source: Node's src/node_zlib.cc. */
static int inflate_members(z_stream *stream, int flush, bool is_gzip)
{
    int status = inflate(stream, flush);
    while (is_gzip && status == Z_STREAM_END && stream->avail_in > 0 && stream->next_in[0] != 0) {
        inflateReset(stream);
        status = inflate(stream, flush);
    }
    return status;
}

/* zlib({compresses, isGzip, windowBits, level, memLevel, strategy}, steps, output) replays a stream
 * from its start. Each step is {flush, input, room}, and writes over the output of the last one.
 * Gives the last one's [status, input left, room left, message]. */
static NATIVE(run_zlib)
{
    static struct scratch scratch;
    scratch.used = 0;
    z_stream stream = {.zalloc = scratch_alloc, .zfree = scratch_free, .opaque = &scratch};
    size_t size, capacity;
    uint8_t *output = bytes_of(context, argv[2], &capacity);
    if (!output)
        return JS_EXCEPTION;
    bool compresses = number_at(context, argv[0], "compresses");
    bool is_gzip = number_at(context, argv[0], "isGzip");
    int window = number_at(context, argv[0], "windowBits");
    int status = compresses
                     ? deflateInit2(&stream, number_at(context, argv[0], "level"), Z_DEFLATED,
                                    window, number_at(context, argv[0], "memLevel"),
                                    number_at(context, argv[0], "strategy"))
                     : inflateInit2(&stream, window);
    if (status != Z_OK)
        engine_give_up(engine_of(context), LO_CAUSE_UNMODELLED,
                       "these zlib options are not modelled");
    for (int i = 0; i < number_at(context, argv[1], "length"); i++) {
        JSValue step = JS_GetPropertyUint32(context, argv[1], (uint32_t)i);
        JSValue input = JS_GetPropertyStr(context, step, "input");
        stream.next_in = bytes_of(context, input, &size);
        stream.avail_in = (uInt)size;
        stream.next_out = output;
        stream.avail_out = (uInt)number_at(context, step, "room");
        assert(stream.next_in && stream.avail_out <= capacity);
        int flush = number_at(context, step, "flush");
        status = compresses ? deflate(&stream, flush) : inflate_members(&stream, flush, is_gzip);
        JS_FreeValue(context, input);
        JS_FreeValue(context, step);
    }
    JSValue items[] = {JS_NewInt32(context, status), JS_NewUint32(context, stream.avail_in),
                       JS_NewUint32(context, stream.avail_out),
                       stream.msg ? JS_NewString(context, stream.msg) : JS_UNDEFINED};
    return new_array(context, items, sizeof items / sizeof *items);
}

/* crc32(bytes, start) */
static NATIVE(checksum)
{
    size_t size;
    const uint8_t *bytes = bytes_of(context, argv[0], &size);
    uLong start = (uLong)number_of(context, argv[1]);
    return bytes ? JS_NewUint32(context, (uint32_t)crc32_z(start, bytes, size)) : JS_EXCEPTION;
}

void codecs_add(struct engine *engine)
{
    static const JSCFunctionListEntry functions[] = {
        JS_CFUNC_DEF("digest", 2, digest),
        JS_CFUNC_DEF("zlib", 3, run_zlib),
        JS_CFUNC_DEF("crc32", 2, checksum),
    };
    ADD_NATIVES(engine, functions);
#define X(name, type) #name,
    add_enum(engine, "DIGEST", (const char *const[]){DIGESTS(X) NULL});
#undef X
}
