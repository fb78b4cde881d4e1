/* The model's clock: a variable per reading, and the tightest bound on each difference (a zone).
 *
 * A stretch is the time from one wait to the next; no reading is more than `delay` after the start
 * of its stretch. A new reading costs O(n) for n live readings, a comparison that could go either
 * way O(n^2). Readings that nothing refers to are dropped between steps. */
#ifndef MODEL_CLOCK_H
#define MODEL_CLOCK_H

#include "loop/model.h"

enum {
    CLOCK_READINGS = 384,
    CLOCK_UNKNOWN = -1, /* LO_LOOSE: a reading about which nothing is known. */
};

/* What is saved with a state, besides the bounds. */
struct clock_state {
    int32_t count, kept;    /* Readings now, and after the last compaction. */
    struct lo_time last;    /* The present is no earlier than this. */
    struct lo_time stretch; /* When the current stretch began. */
    struct lo_time wall;    /* What the wall clock showed last, if `wall_read`. */
    bool wall_read;
    int32_t stamp; /* LO_LOOSE: the number of timer starts so far. */
};

struct clock {
    struct clock_state state;
    double delay;
    enum lo_precision precision;
    const struct lo_model_setup *setup;
    const struct lo_observer *observer;
    const char *gap;
    /* LO_LOOSE: the deadline that poll has slept until, if `slept`. It is kept only until the next
     * choice, so it is no part of a state. */
    bool slept;
    struct lo_time slept_until;
    bool chose;                              /* The chooser was asked during this step. */
    bool in_request;                         /* The program is starting a timer. */
    int32_t serials, serial[CLOCK_READINGS]; /* The observer's numbers for the readings. */
    /* bounds[a * stride + b] is the most that reading a can be after reading b. */
    int32_t stride;
    double *bounds;
    double *signature;
    uint64_t incomparable;
};

/* Shows every time that the model holds to the visitor. */
typedef void clock_walk(void *model, struct lo_visitor *visitor);

bool clock_init(struct clock *clock, const struct lo_model_setup *setup);
void clock_release(struct clock *clock);
void clock_restart(struct clock *clock);
int clock_choose(struct clock *clock, int count);
void clock_note(struct clock *clock, enum lo_event event, struct lo_time time, int64_t detail);

/* The most that a can be after b. */
double clock_most(const struct clock *clock, struct lo_time a, struct lo_time b);
/* Whether a <= b is possible; makes it so, which must be possible; decides it. */
bool clock_allows(const struct clock *clock, struct lo_time a, struct lo_time b);
void clock_require(struct clock *clock, struct lo_time a, struct lo_time b);
bool clock_reached(struct clock *clock, struct lo_time a, struct lo_time b);
size_t clock_earliest(struct clock *clock, const struct lo_time *times, size_t count);

/* Whether stretches and quick jobs have a bound. */
bool clock_bounded(const struct clock *clock);
struct lo_time clock_read(struct clock *clock);
/* Waits until some time from `earliest`, which is not before the last reading, to `latest`, if that
 * is not null. A new stretch begins then. */
struct lo_time clock_wait(struct clock *clock, struct lo_time earliest,
                          const struct lo_time *latest);
/* What the wall clock shows at `now`, which is the last reading. */
struct lo_time clock_wall(struct clock *clock, struct lo_time now);

/* zone.c: the clock as part of a state. */
void clock_compact(struct clock *clock, clock_walk *walk, void *model);
size_t clock_size(const struct clock *clock);
void clock_save(const struct clock *clock, void *snapshot);
void clock_restore(struct clock *clock, const void *snapshot);
struct lo_signature clock_signature(struct clock *clock, clock_walk *walk, void *model,
                                    bool elapsed);

static inline double *clock_row(const struct clock *clock, int32_t reading)
{
    return clock->bounds + (size_t)reading * (size_t)clock->stride;
}

#endif
