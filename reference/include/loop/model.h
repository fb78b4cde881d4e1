/* The model: a runtime on libuv's phases, with a symbolic clock. It runs no code and reads no real
 * clock. Whatever timing could decide either way is asked of a chooser, so trying every sequence
 * of answers gives every legal run.
 *
 * Call order: new; start; then step until the program's EXIT request leaves by longjmp. Between
 * steps the state can be saved, restored and compared. The model owns no memory but its own. */
#ifndef LOOP_MODEL_H
#define LOOP_MODEL_H

#include "loop/runtime.h"

struct lo_model;

enum lo_precision {
    LO_EXACT,   /* Clock readings are variables, with bounds on their differences. */
    LO_STEPPED, /* Each reading is chosen, ms by ms. Slow: it exists to test LO_EXACT. */
    LO_LOOSE,   /* Only the order of timer starts is known. Allows all legal runs, and others. */
};

/* clang-format off */
#define LO_EVENTS(X)                     \
    X(TIMER_START, "timer-start")        \
    X(INTERVAL_START, "interval-start")  \
    X(TIMER_PASS, "timer-pass")          \
    X(TIMERS_PHASE, "timers-phase")      \
    X(SUBMIT, "submit")                  \
    X(JOB_START, "job-start")            \
    X(POLL, "poll")                      \
    X(JOB_ACTS, "job-acts")              \
    X(JOB_DONE, "job-done")              \
    X(JOB_ACTED_FIRST, "job-acted-first") \
    X(EARLY_SOCKET, "early-socket")      \
    X(SOCKET, "socket")                  \
    X(BLOCK, "block")                    \
    X(CLOCK, "clock")                    \
    X(WALL, "wall")

#define X(id, name) LO_EVENT_##id,
enum lo_event { LO_EVENTS(X) };
#undef X
/* clang-format on */

/* Follows one run from its start. Readings are numbered from 0, the start of the program. */
struct lo_observer {
    /* `detail` is a job's serial number, whether a poll slept, or the lo_clock that was read. WALL
     * follows each reading of the wall clock, with the time that it shows. */
    void (*event)(void *self, enum lo_event event, struct lo_time time, int64_t detail);
    /* Reading a is at most `ms` after reading b. */
    void (*bound)(void *self, int32_t a, int32_t b, double ms);
    void *self;
};

struct lo_model_setup {
    const struct lo_profile *profile;
    struct lo_program program;
    /* Answers a number below count, which is at least 2. Gets program.self. */
    int (*choose)(void *self, int count);
    /* May be null. Where jobs can finish in any order, answer 0 is the one ranked lowest here by
     * its request's id, and so on. It changes the order of the answers, never which there are. */
    uint32_t (*rank)(void *self, uint32_t id);
};

/* Null if memory is short. */
struct lo_model *lo_model_new(const struct lo_model_setup *setup);
void lo_model_delete(struct lo_model *model);

/* Starts a run in which no stretch or quick job takes over `delay` ms, which may be infinite. */
void lo_model_start(struct lo_model *model, double delay, enum lo_precision precision,
                    const struct lo_observer *observer);
/* For later runs. Only an unreferenced immediate shows such a wake-up, and it adds to the states.
 */
void lo_model_allow_stale_wake_ups(struct lo_model *model, bool allowed);
/* False once the loop waits for ever. */
bool lo_model_step(struct lo_model *model);
/* Serves any request but WRITE, EXIT, UNDECIDED and REFINE, and returns the answer. CLOCK may be
 * left out of a run in which no request refers to a reading. */
double lo_model_request(struct lo_model *model, const struct lo_op *op);

struct lo_kept_readings {
    uint32_t up_to; /* Those with ids up to this one stay as they are. */
    const uint32_t *ids, *new_ids;
    size_t count;
};

/* Between steps: forgets the readings that the program no longer holds, and renames the rest. */
void lo_model_keep_readings(struct lo_model *model, const struct lo_kept_readings *kept);

/* The number of polls in a row that did not sleep. */
int64_t lo_model_spins(const struct lo_model *model);
/* Between steps: says that the program is as it was some spins ago. That makes the spinning a
 * busy-wait, in which time passes until whatever comes next is due. */
void lo_model_wait_out(struct lo_model *model);

/* Why the runs since lo_model_start may lack some legal one, or null if they cannot. */
const char *lo_model_gap(const struct lo_model *model);
/* The fewest ms that can have passed since the start. */
double lo_model_elapsed(const struct lo_model *model);
/* The phase's name; the number of the iteration, from 1, or 0 before the first. */
const char *lo_model_phase(const struct lo_model *model);
int64_t lo_model_iteration(const struct lo_model *model);
/* The most waits that the run can have had so far. */
int64_t lo_model_waits(const struct lo_model *model);
void lo_model_visit(struct lo_model *model, struct lo_visitor *visitor);

size_t lo_model_size(const struct lo_model *model);
void lo_model_save(struct lo_model *model, void *snapshot);
void lo_model_restore(struct lo_model *model, const void *snapshot);

/* Of two states with one program history and one hash, the one whose every bound is at least the
 * other's can do all that the other can. */
struct lo_signature {
    uint64_t hash;
    size_t count;
    const double *bounds; /* Valid until the next call. */
};

/* With `elapsed`, a state that can be reached sooner also counts as able to do more. */
struct lo_signature lo_model_signature(struct lo_model *model, bool elapsed);

#endif
