/* Everything that a program has been seen to do: its execution tree.
 *
 * A program's heap is a function of the calls made and the answers given so far. So each call is
 * run in the engine once, its requests are recorded, and every timing that makes the same calls
 * replays the record. Where the tree branches, the engine goes back by snapshot and replay. A
 * vertex that has the heap and the output of an earlier one is merged with it, and gets no children
 * of its own. */
#ifndef REPLAY_HISTORY_H
#define REPLAY_HISTORY_H

#include "engine.h"

enum { OUTPUT_BYTES = 16 << 20, HISTORY_BYTES = 512 << 20 };

/* What is known of a vertex's heap, once its fingerprint has been taken. */
struct print {
    struct engine_hash hash, second_hash; /* With the first stand-ins, and with the second. */
    struct vertex *vertex;                /* The first with this heap. */
    struct print *same_bucket;
    uint32_t sealed_readings, reading_count;
    uint32_t readings[];
};

/* A call, or an answer to the question that ended the parent; and the requests that followed. */
struct vertex {
    struct vertex *parent, *child, *sibling;
    bool returned; /* If not, the last request is a question or ends the program. */
    struct lo_result result;
    uint32_t depth, op_count;
    uint32_t written, lines; /* Bytes and lines of output, this vertex's included. */
    struct engine_hash output;
    struct lo_call call;
    double answer;
    struct lo_op *ops;
    bool merge_tried;
    struct print *print, *merged_with; /* The second is that of another vertex. */
    size_t snapshot;                   /* For snapshots.c; 0 for none. */
    /* For the search. */
    unsigned round, cycle_round;
    struct state *pending, *last_pending;
    struct outcome *outcome;
    bool can_end, still_writes, spins, endless;
};

/* Where to end a program early, with LO_END_CUT; 0 for nowhere. */
struct output_limit {
    size_t bytes; /* At the first end of a line from here on. */
    size_t lines; /* When it writes past this many. */
};

struct history;

/* Plays the requests of a vertex that ends in a question, and returns the answer. It may leave by
 * longjmp. With it, the engine need not stop at a question and be brought back. */
typedef double history_player(void *self, struct vertex *vertex);

/* One at a time per process: it owns the engine and SIGPROF. On failure, null and the reason. */
struct history *history_new(const struct engine_settings *settings, history_player *play,
                            void *self, const char **problem);
void history_delete(struct history *history);
/* Turns to a program. It is ended as undecided once the process has used `seconds` more of CPU. */
void history_open(struct history *history, const struct engine_source *source,
                  struct output_limit limit, double seconds);
/* Forgets every vertex, and returns the new root. */
struct vertex *history_restart(struct history *history, unsigned refinements);

/* The child for that call, if it has been made before. */
struct vertex *history_recall(const struct vertex *at, const struct lo_call *call);
/* Both return the first vertex that has not been played, or null when the history is full. */
struct vertex *history_call(struct history *history, struct vertex *at, const struct lo_call *call);
struct vertex *history_answer(struct history *history, struct vertex *at, double answer);

/* Looks for an earlier vertex with the same heap and output, if it is worth the time, and sets
 * `print` and `merged_with`. Only the first try counts. Until the tree branches it needs to be
 * `urged`. */
void history_merge(struct history *history, struct vertex *at, bool urged);

struct engine_host *history_host(struct history *history);
size_t history_vertices(const struct history *history);
size_t history_merges(const struct history *history);

enum agreement { AGREES, DISAGREES, MERGES_DISAGREE };

/* Whether every recorded run makes the same requests with the second value of each stand-in. */
enum agreement history_try_stand_ins(struct history *history);

#endif
