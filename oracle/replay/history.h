/* Everything that a program has been seen to do, as a tree.
 *
 * A program's heap is a function of the calls made and the answers given so far. So each call is
 * run in the engine once, its requests are recorded, and every timing that makes the same calls
 * replays the record. Where the tree branches, the engine goes back by snapshot and replay. */
#ifndef SEARCH_HISTORY_H
#define SEARCH_HISTORY_H

#include "engine.h"
#include "wall.h"

enum { OUTPUT_BYTES = 16 << 20, HISTORY_BYTES = 512 << 20 };

/* A call, or an answer to the question that ended the parent; and the requests that followed. */
struct moment {
    struct moment *parent, *child, *sibling;
    bool returned; /* If not, the last request is a question or ends the program. */
    struct lo_result result;
    bool has_snapshot;
    uint32_t depth, op_count;
    uint32_t written, lines; /* Bytes and lines of output, this moment's included. */
    struct lo_call call;
    double answer;
    struct lo_op *ops;
    /* For the search. */
    unsigned round;
    struct state *pending, *last_pending;
    struct outcome *outcome;
};

/* Where to end a program early, with LO_END_CUT; 0 for nowhere. */
struct cut {
    size_t bytes; /* At the first end of a line from here on. */
    size_t lines; /* When it writes past this many. */
};

struct history;

/* One at a time per process: it owns SIGPROF. Null if memory is short. */
struct history *history_new(const struct engine_settings *settings);
void history_delete(struct history *history);
/* Turns to a program. It is ended as undecided once the process has used `seconds` more of CPU. */
void history_open(struct history *history, const struct engine_source *source, struct cut cut,
                  double seconds);
/* Forgets every moment. */
struct moment *history_restart(struct history *history, enum wall_clock clock);

/* These return null when the history is full. */
struct moment *history_call(struct history *history, struct moment *at, const struct lo_call *call);
struct moment *history_answer(struct history *history, struct moment *at, double answer);

const struct engine_host *history_host(const struct history *history);
size_t history_moments(const struct history *history);
/* Whether some run read the clock more than once. */
bool history_read_clock(const struct history *history);
/* Whether every recorded run makes the same requests under the variant. With masking, numbers that
 * differ are not counted, and from the next restart on they are masked. Call it after searching. */
bool history_agrees(struct history *history, const struct variant *variant);
size_t history_masks(const struct history *history);

#endif
