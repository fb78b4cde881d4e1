/* The named rules of rules.def, and the queues that a callback can come from. */
#ifndef LOOP_RULES_H
#define LOOP_RULES_H

enum lo_rule {
#define RULE(id, name, level, statement, source) LO_RULE_##id,
#include "loop/rules.def"
#undef RULE
    LO_RULE_COUNT
};

struct lo_rule_text {
    const char *name, *level, *statement, *source;
};

extern const struct lo_rule_text lo_rules[LO_RULE_COUNT];

/* clang-format off */
#define LO_QUEUES(X)            \
    X(SCRIPT, "script")         \
    X(TICKS, "ticks")           \
    X(MICROTASKS, "microtasks") \
    X(REJECTIONS, "rejections") \
    X(TIMERS, "timers")         \
    X(IMMEDIATES, "immediates") \
    X(POOL, "pool")             \
    X(MESSAGES, "messages")     \
    X(SOCKETS, "sockets")       \
    X(CLOSING, "closing")       \
    X(FRAMES, "frames")         \
    X(IDLE, "idle")             \
    X(DOCUMENT, "document")     \
    X(NETWORK, "network")       \
    X(INPUT, "input")           \
    X(PROCESS, "process")

#define X(id, name) LO_QUEUE_##id,
enum lo_queue { LO_QUEUES(X) LO_QUEUE_COUNT };
#undef X
/* clang-format on */

extern const char *const lo_queue_names[LO_QUEUE_COUNT];

#endif
