/* Parses HTTP with llhttp, which cmake/llhttp.cmake has turned from WebAssembly into C.
 *
 * The module's memory lies outside the heap and keeps nothing between calls: a parser's whole state
 * is a small ArrayBuffer, copied in and out. No JavaScript runs during a call. Instead the parser
 * stops after each event that a program can act on, and the call returns the events so far. */
#include "internal.h"

#include <assert.h>
#include <llhttp.h>
#include <stdlib.h>
#include <string.h>

/* clang-format off */
/* An event is [kind, where in the input it ends, ...]. The last of a call is from HEAD on. */
#define HTTP_EVENTS(X)                                                                     \
    X(BEGIN)                                                                               \
    X(URL) X(STATUS) X(FIELD) X(VALUE) /* Where this piece of it starts. */                \
    X(HEAD)     /* Major and minor version, method, status, upgrade, keep-alive. */        \
    X(BODY)     /* Where this piece of it starts. */                                       \
    X(COMPLETE)                                                                            \
    X(UPGRADE)  /* The rest of the input is not HTTP. */                                   \
    X(ERROR)    /* llhttp's number, name and reason. */                                    \
    X(DONE)     /* All the input is used. */
#define X(name) ON_##name,
enum http_event { HTTP_EVENTS(X) };
#undef X
/* clang-format on */

/* llhttp_t, as it is laid out for WebAssembly. */
struct parser {
    uint32_t index, span_start, span_callback, error, reason, error_place, data, current;
    uint64_t content_length;
    uint8_t type, method, major, minor, header_state;
    uint16_t lenient_flags;
    uint8_t upgrade, finish;
    uint16_t flags, status;
    uint8_t completed_one;
    uint32_t settings;
};

/* From llhttp.h. */
enum { PAUSED = 21, PAUSED_UPGRADE = 22, SKIP_BODY_FLAG = 0x40 };
enum { ANSWER_NO_BODY = 1, ANSWER_UPGRADE = 2 };

enum { OWN_BYTES = 2 << 16, INPUT_BYTES = 4 << 20, TABLE_SIZE = 32 };

/* The module's own pages, and then the input. */
static _Alignas(struct parser) uint8_t memory[OWN_BYTES + INPUT_BYTES];

static struct w2c_env {
    w2c_llhttp module;
    uint32_t address, stack; /* Of the one parser, and of the empty stack. */
    struct parser fresh;
    /* Of the running call. */
    JSContext *context;
    JSValue events;
    uint32_t count;
    enum http_event stop;
    uint32_t body_start;
    bool keep_alive;
} llhttp;

/* What the generated code needs of wasm2c's runtime. */

bool wasm_rt_is_initialized(void)
{
    return true;
}

void wasm_rt_trap(wasm_rt_trap_t trap)
{
    (void)trap;
    abort();
}

void wasm_rt_allocate_memory(wasm_rt_memory_t *made, uint64_t initial_pages, uint64_t max_pages,
                             bool is64, uint32_t page_size)
{
    assert(initial_pages * page_size == OWN_BYTES && !is64);
    *made = (wasm_rt_memory_t){.data = memory,
                               .data_end = memory + sizeof memory,
                               .page_size = page_size,
                               .pages = initial_pages,
                               .max_pages = max_pages,
                               .size = sizeof memory,
                               .is64 = is64};
}

uint64_t wasm_rt_grow_memory(wasm_rt_memory_t *grown, uint64_t pages)
{
    return pages == 0 ? grown->pages : UINT32_MAX;
}

void wasm_rt_allocate_funcref_table(wasm_rt_funcref_table_t *table, uint32_t elements,
                                    uint32_t max_elements)
{
    static wasm_rt_funcref_t functions[TABLE_SIZE];
    assert(elements <= TABLE_SIZE);
    *table = (wasm_rt_funcref_table_t){functions, max_elements, elements};
}

void wasm_rt_free_memory(wasm_rt_memory_t *freed)
{
    (void)freed;
}

void wasm_rt_free_funcref_table(wasm_rt_funcref_table_t *table)
{
    (void)table;
}

/* The parser's callbacks. */

static JSValue add_event(struct w2c_env *env, const uint32_t *numbers, uint32_t count)
{
    JSValue event = JS_NewArray(env->context);
    for (uint32_t i = 0; i < count; i++)
        JS_DefinePropertyValueUint32(env->context, event, i, JS_NewUint32(env->context, numbers[i]),
                                     JS_PROP_C_W_E);
    JS_DefinePropertyValueUint32(env->context, env->events, env->count++, event, JS_PROP_C_W_E);
    return event;
}

static u32 add_piece(struct w2c_env *env, enum http_event kind, u32 address, u32 size)
{
    add_event(env, (uint32_t[]){kind, address + size - OWN_BYTES, address - OWN_BYTES}, 3);
    return 0;
}

static u32 stop_at(struct w2c_env *env, enum http_event kind)
{
    env->stop = kind;
    return PAUSED;
}

#define UNUSED __attribute__((unused))

u32 w2c_env_wasm_on_message_begin(struct w2c_env *env, UNUSED u32 parser)
{
    return add_piece(env, ON_BEGIN, OWN_BYTES, 0);
}

u32 w2c_env_wasm_on_url(struct w2c_env *env, UNUSED u32 parser, u32 address, u32 size)
{
    return add_piece(env, ON_URL, address, size);
}

u32 w2c_env_wasm_on_status(struct w2c_env *env, UNUSED u32 parser, u32 address, u32 size)
{
    return add_piece(env, ON_STATUS, address, size);
}

u32 w2c_env_wasm_on_header_field(struct w2c_env *env, UNUSED u32 parser, u32 address, u32 size)
{
    return add_piece(env, ON_FIELD, address, size);
}

u32 w2c_env_wasm_on_header_value(struct w2c_env *env, UNUSED u32 parser, u32 address, u32 size)
{
    return add_piece(env, ON_VALUE, address, size);
}

u32 w2c_env_wasm_on_headers_complete(struct w2c_env *env, UNUSED u32 parser, UNUSED u32 status,
                                     UNUSED u32 upgrade, u32 keep_alive)
{
    env->keep_alive = keep_alive;
    return stop_at(env, ON_HEAD);
}

u32 w2c_env_wasm_on_body(struct w2c_env *env, UNUSED u32 parser, u32 address, u32 size)
{
    env->body_start = address - OWN_BYTES;
    return size ? stop_at(env, ON_BODY) : 0;
}

u32 w2c_env_wasm_on_message_complete(struct w2c_env *env, UNUSED u32 parser)
{
    return stop_at(env, ON_COMPLETE);
}

static struct parser *the_parser(void)
{
    if (!llhttp.address) {
        wasm2c_llhttp_instantiate(&llhttp.module, &llhttp);
        llhttp.stack = llhttp.module.w2c_g0;
        llhttp.address = w2c_llhttp_llhttp_alloc(&llhttp.module, 0);
        memcpy(&llhttp.fresh, memory + llhttp.address, sizeof llhttp.fresh);
    }
    llhttp.module.w2c_g0 = llhttp.stack; /* A call may have been left by longjmp. */
    return (struct parser *)(memory + llhttp.address);
}

/* httpParser(type, lenientFlags): the state of a new parser. Both are as in llhttp.h. */
static NATIVE(http_parser)
{
    struct parser *parser = the_parser();
    memcpy(parser, &llhttp.fresh, sizeof *parser);
    parser->type = (uint8_t)number_of(context, argv[0]);
    parser->lenient_flags = (uint16_t)number_of(context, argv[1]);
    return JS_NewArrayBufferCopy(context, (const uint8_t *)parser, sizeof *parser);
}

static void add_last_event(struct parser *parser, uint32_t error, uint32_t size)
{
    uint32_t end = parser->error_place ? parser->error_place - OWN_BYTES : size;
    if (error && error != PAUSED && error != PAUSED_UPGRADE) {
        JSValue event = add_event(&llhttp, (uint32_t[]){ON_ERROR, end, error}, 3);
        const uint32_t texts[] = {w2c_llhttp_llhttp_errno_name(&llhttp.module, error),
                                  parser->reason};
        for (uint32_t i = 0; i < 2; i++)
            JS_DefinePropertyValueUint32(llhttp.context, event, 3 + i,
                                         JS_NewString(llhttp.context, (char *)memory + texts[i]),
                                         JS_PROP_C_W_E);
        return;
    }
    if (llhttp.stop == ON_HEAD)
        add_event(&llhttp,
                  (uint32_t[]){ON_HEAD, end, parser->major, parser->minor, parser->method,
                               parser->status, parser->upgrade, llhttp.keep_alive},
                  8);
    else
        add_event(&llhttp,
                  (uint32_t[]){error == PAUSED_UPGRADE ? ON_UPGRADE : llhttp.stop, end,
                               llhttp.body_start},
                  3);
    parser->error = parser->reason = parser->error_place = 0; /* Resumes it. */
}

/* parseHttp(state, bytes, answer): the events up to the next stop. With no bytes, those of the end
 * of the input. After HEAD, `answer` is what llhttp's on_headers_complete would have returned. */
static NATIVE(parse_http)
{
    size_t state_size = 0, size = 0;
    uint8_t *state = bytes_of(context, argv[0], &state_size);
    bool finishes = JS_IsUndefined(argv[1]);
    const uint8_t *bytes = finishes ? state : bytes_of(context, argv[1], &size);
    if (!state || !bytes)
        return JS_EXCEPTION;
    if (size > INPUT_BYTES)
        engine_give_up(engine_of(context), LO_CAUSE_LIMIT, "too much HTTP to parse at once");
    struct parser *parser = the_parser();
    assert(state_size == sizeof *parser);
    memcpy(parser, state, sizeof *parser);
    memcpy(memory + OWN_BYTES, bytes, size);
    int answer = (int)number_of(context, argv[2]);
    parser->upgrade |= answer == ANSWER_UPGRADE;
    if (answer == ANSWER_NO_BODY || answer == ANSWER_UPGRADE)
        parser->flags |= SKIP_BODY_FLAG;
    llhttp.context = context;
    llhttp.events = JS_NewArray(context);
    llhttp.count = llhttp.body_start = 0;
    llhttp.stop = ON_DONE;
    uint32_t error =
        finishes ? w2c_llhttp_llhttp_finish(&llhttp.module, llhttp.address)
                 : w2c_llhttp_llhttp_execute(&llhttp.module, llhttp.address, OWN_BYTES, (u32)size);
    if (finishes && parser->error) /* It was reported when it was found. */
        add_event(&llhttp, (uint32_t[]){ON_DONE, 0}, 2);
    else
        add_last_event(parser, error, (uint32_t)size);
    if (parser->span_start) /* Only whether one is open counts. */
        parser->span_start = OWN_BYTES;
    else
        parser->span_callback = 0;
    memcpy(state, parser, sizeof *parser);
    return llhttp.events;
}

void http_add(struct engine *engine)
{
    static const JSCFunctionListEntry functions[] = {
        JS_CFUNC_DEF("httpParser", 2, http_parser),
        JS_CFUNC_DEF("parseHttp", 3, parse_http),
    };
    ADD_NATIVES(engine, functions);
#define X(name) #name,
    add_enum(engine, "HTTP_EVENT", (const char *const[]){HTTP_EVENTS(X) NULL});
#undef X
}
