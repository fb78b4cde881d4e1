/* Tries every sequence of the model's choices on one program, at one bound on the delay.
 *
 * States are grouped by the vertex of the program's history that they have reached. Within a
 * vertex, a state is dropped when another can do all that it can. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "history.h"
#include "loop/arena.h"
#include "loop/model.h"

#include <math.h>
#include <setjmp.h>

enum { NO_EXIT = -1, MOST_ORDERS = 20000, MOST_EXPECTED = 8 };

struct outcome {
    struct outcome *next, *same_bucket; /* `next` is in the order of discovery. */
    int exit_code; /* NO_EXIT if the loop waits for ever, or the run was cut. */
    enum lo_ending ending;
    const struct lo_op *exit; /* May be null. Its data describes an uncaught error. */
    bool legal;               /* Not only a loose search has found it. */
    double delay;             /* The least at which it has been found. */
    const struct vertex *at;  /* The end of a run that gives it. */
    size_t size;
    char text[];
};

static inline bool outcome_within(const struct outcome *outcome, double tolerance)
{
    return outcome->delay <= tolerance && isfinite(outcome->delay);
}

/* Why a search was not exhaustive. */
struct cause {
    bool present;
    enum lo_cause kind;
    int32_t line;
    char message[200];
};

/* More time or memory would not help. */
static inline bool cause_is_fatal(const struct cause *cause)
{
    return cause->present && cause->kind != LO_CAUSE_LIMIT;
}

/* One output to look for. */
struct goal {
    const char *text;
    size_t size;
    bool prefix, has_code;
    bool failure; /* Any end but exit code 0; or an error that no listener of a page heard. */
    bool success; /* No such error. */
    int exit_code;
};

/* A line that a run wrote in place of the goal's. */
struct expected {
    bool ended; /* The output ends here. */
    enum lo_rule rule;
    size_t size;
    char text[200];
};

/* How far the runs that missed the goal got. */
struct near_miss {
    size_t line_start; /* The offset of the furthest line that went wrong. */
    bool wrong_code;   /* One was right but for its exit code. */
    int exit_code;
    enum lo_rule exit_rule;
    size_t count;
    struct expected expected[MOST_EXPECTED];
};

struct plan {
    double delay;
    enum lo_precision precision;
    bool one_run;            /* Stop at the end of any run. */
    bool seek_other;         /* Stop at an outcome that has not been found within `tolerance`. */
    bool only_proves;        /* What it finds is not kept as legal, as with LO_LOOSE. */
    bool timed;              /* The run that gives the goal must also fit into `elapsed` ms. */
    const struct goal *goal; /* Stop at a run that gives it; without one, collect outcomes. */
    double tolerance, elapsed;
    size_t samples; /* Try at most this many runs at random, and keep no states. */
    size_t steps;   /* The most for this search, or 0 for any number. */
    double seconds; /* The most CPU time for this search, or 0 for all that is left. */
};

enum finding {
    FOUND,     /* It stopped as planned. */
    EXHAUSTED, /* No run is left, and none was left out. */
    GAPPED,    /* No run is left, but some could not be followed. See `cause`. */
    CUT,       /* Time or memory ran out. See `cause`. */
};

/* Follows a replay. */
struct follower {
    struct lo_observer observer;
    void (*call)(void *self, const struct lo_call *call);
    void (*request)(void *self, const struct lo_op *op);
};

struct search {
    struct history *history;
    struct lo_model *model;
    double limit, started; /* CPU seconds: for one program, and when it was opened. */

    /* What the runs have shown the program to need. It lasts until the next program. */
    unsigned refinements; /* Any that the history lacks void it: see search_review. */
    bool asks_clock;      /* So the model must follow its readings. */
    bool measures; /* It needs the very number of a time, so there are outcomes without end. */
    struct cause chance; /* Where it first depends on chance. */

    /* Results. They last until the next restart. */
    struct outcome *outcomes;
    size_t outcome_count; /* Of the legal ones. */
    struct near_miss miss;
    /* Of the last search. */
    struct cause cause;
    struct outcome *other;
    size_t samples; /* The runs that were tried at random. */
    double elapsed; /* The least that the run which gave the goal can have taken. */
    /* Of the last search that found its goal. */
    int *witness;
    struct plan witness_plan;
    bool witness_asks_clock;

    /* The rest is private to the files of this folder. */
    struct lo_arena *results, *states;
    struct outcome **last_outcome, **buckets;
    size_t bucket_count, entries;
    struct vertex *root, *at;
    struct plan plan;
    const struct follower *follower;
    struct frontier *frontier;
    struct rank *ranks;
    double dormant_ms[LO_REFINEMENT_COUNT]; /* After how long each would matter; or 0. */
    int64_t most_waits;                     /* Of any run so far. */
    uint32_t deepest;                       /* Of the vertices that a legal run has reached. */
    uint32_t longest_ended;                 /* The depth of the deepest end of a run. */
    unsigned endless_round;                 /* The search whose endless vertices are ends. */
    uint64_t random;
    enum lo_rule rule; /* Of the running call. */
    unsigned round;
    bool found, cut, racing, again, no_merging;
    jmp_buf abandon;
};

/* On failure, null and the reason. */
struct search *search_new(const struct engine_settings *settings, double limit,
                          const char **problem);
void search_delete(struct search *search);
/* Turns to a program and starts its time limit. */
void search_open(struct search *search, const struct engine_source *source,
                 struct output_limit limit);
enum finding search_run(struct search *search, struct plan plan);
/* Runs the witness once more. */
void search_replay(struct search *search, const struct follower *follower);
double search_seconds_left(const struct search *search);

/* Node's default timeouts are left out, so what the searches have shown holds only below this
 * delay. It is infinite if they met none. */
double search_timeout_delay(const struct search *search);
/* Has the next review bring in those that could act within both bounds. False if there are none. */
bool search_admit_timeouts(struct search *search, double delay, double elapsed);

enum review {
    REVIEW_SOUND,
    REVIEW_AGAIN,   /* The search has been restarted with more care: ask again. */
    REVIEW_SAMPLED, /* The runs found are legal, but chance may give others. */
    REVIEW_UNSOUND, /* Nothing found can be relied on. */
};

/* Whether what was found holds for all that was left out or only stood in for. Sets the cause
 * of REVIEW_UNSOUND. Without `anything_found`, it only sees whether to ask again. */
enum review search_review(struct search *search, struct cause *cause, bool anything_found);
void cause_set(struct cause *cause, enum lo_cause kind, const char *message);

/* For the files of this folder. */
void search_restart(struct search *search);

/* spins.c. After a step: whether it is time to look at the heap, though there was no choice. */
bool spins_want_look(struct search *search);
/* After a look: lets time pass if the program is busy-waiting. */
void spins_watch(struct search *search);
/* Whether the loop is spinning. Keeps the state apart until spins_watch has seen it come round. */
bool spins_mark(struct search *search, struct lo_signature *signature);
/* After a call has returned: whether the drain that it belongs to will never end. */
bool spins_starve_the_loop(struct search *search, const struct lo_call *call);

/* outcomes.c. Null if memory is short. */
struct outcome *outcome_here(struct search *search, const struct lo_op *exit);

/* goal.c. Learns from one run where in the goal each pool callback's output stands, so that later
 * searches first try to finish the jobs in that order. It voids the witness. */
void goal_learn_ranks(struct search *search, const struct goal *goal, double seconds);
uint32_t goal_rank(void *self, uint32_t id);
/* Both note a near miss when they return false. */
bool goal_allows_write(struct search *search, size_t offset, const struct lo_op *write);
bool goal_allows_end(struct search *search, size_t offset, const struct lo_op *exit);

#endif
