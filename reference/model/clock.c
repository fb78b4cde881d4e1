#include "clock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The most values that are tried for one reading. */
static const double most_values = 4096;

bool clock_init(struct clock *clock, const struct lo_model_setup *setup)
{
    *clock = (struct clock){.setup = setup, .stride = 16};
    clock->bounds = malloc(sizeof(double) * CLOCK_READINGS * CLOCK_READINGS);
    return clock->bounds != NULL;
}

void clock_release(struct clock *clock)
{
    free(clock->bounds);
    free(clock->signature);
}

void clock_restart(struct clock *clock)
{
    clock->state = (struct clock_state){.count = 1, .kept = 1};
    clock->in_request = clock->slept = false;
    clock->serials = 0;
    clock->bounds[0] = 0;
}

int clock_choose(struct clock *clock, int count)
{
    if (count < 2)
        return 0;
    clock->chose = true;
    clock->slept = false;
    return clock->setup->choose(clock->setup->program.self, count);
}

void clock_note(struct clock *clock, enum lo_event event, struct lo_time time, int64_t detail)
{
    if (clock->observer) {
        time.reading = clock->serial[time.reading];
        clock->observer->event(clock->observer->self, event, time, detail);
    }
}

static void note_bound(struct clock *clock, struct lo_time a, struct lo_time b)
{
    if (clock->observer)
        clock->observer->bound(clock->observer->self, clock->serial[a.reading],
                               clock->serial[b.reading], (double)(b.ms - a.ms));
}

double clock_most(const struct clock *clock, struct lo_time a, struct lo_time b)
{
    double offset = (double)(a.ms - b.ms);
    if (clock->precision == LO_LOOSE)
        return a.reading != CLOCK_UNKNOWN && a.reading <= b.reading ? offset : INFINITY;
    return clock_row(clock, a.reading)[b.reading] + offset;
}

bool clock_allows(const struct clock *clock, struct lo_time a, struct lo_time b)
{
    return clock_most(clock, b, a) >= 0;
}

/* Lowers each of `row` to `extra` more than the same of `other`. */
static void lower_row(double *row, const double *other, double extra, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        double bound = other[i] + extra;
        row[i] = bound < row[i] ? bound : row[i];
    }
}

/* Makes a <= b hold in the row of a alone. False if it did already. */
static bool tighten(struct clock *clock, struct lo_time a, struct lo_time b)
{
    if (clock->precision == LO_LOOSE || clock_most(clock, a, b) <= 0)
        return false;
    note_bound(clock, a, b);
    lower_row(clock_row(clock, a.reading), clock_row(clock, b.reading), (double)(b.ms - a.ms),
              clock->state.count);
    return true;
}

/* Passes a tightened row on to the others. */
static void spread(struct clock *clock, int32_t tightened)
{
    for (int32_t i = 0; i < clock->state.count; i++) {
        double *row = clock_row(clock, i);
        if (i != tightened && row[tightened] < INFINITY)
            lower_row(row, clock_row(clock, tightened), row[tightened], clock->state.count);
    }
}

void clock_require(struct clock *clock, struct lo_time a, struct lo_time b)
{
    if (tighten(clock, a, b))
        spread(clock, a.reading);
}

bool clock_reached(struct clock *clock, struct lo_time a, struct lo_time b)
{
    if (clock_most(clock, a, b) <= 0)
        return true;
    if (clock->slept && b.reading == CLOCK_UNKNOWN && b.ms >= 0 &&
        clock_most(clock, a, clock->slept_until) <= 0)
        return true;
    if (!clock_allows(clock, a, b))
        return false;
    if (clock_choose(clock, 2)) {
        clock_require(clock, a, b);
        return true;
    }
    clock_require(clock, lo_after(b, 1), a);
    return false;
}

/* To come first, time i must be strictly before those listed ahead of it. */
static struct lo_time against(const struct lo_time *times, size_t i, size_t other)
{
    return lo_after(times[i], other < i);
}

/* The bounds to add all leave one reading, so they are possible together if each is alone. */
static bool can_be_first(const struct clock *clock, const struct lo_time *times, size_t count,
                         size_t i, size_t likely)
{
    if (!clock_allows(clock, against(times, i, likely), times[likely]))
        return false;
    for (size_t other = 0; other < count; other++)
        if (!clock_allows(clock, against(times, i, other), times[other]))
            return false;
    return true;
}

size_t clock_earliest(struct clock *clock, const struct lo_time *times, size_t count)
{
    size_t likely = 0;
    for (size_t i = 1; i < count; i++)
        if (times[i].ms < times[likely].ms &&
            clock_allows(clock, lo_after(times[i], 1), times[likely]))
            likely = i;
    int candidates = 0;
    size_t first = 0;
    for (size_t i = count; i-- > 0;)
        if (can_be_first(clock, times, count, i, likely)) {
            candidates++;
            first = i;
        }
    if (candidates == 1)
        return first;
    for (int skip = clock_choose(clock, candidates); skip > 0;)
        skip -= can_be_first(clock, times, count, ++first, likely);
    bool changed = false;
    for (size_t other = 0; other < count; other++)
        changed |= tighten(clock, against(times, first, other), times[other]);
    if (changed)
        spread(clock, times[first].reading);
    return first;
}

/* Spaces the rows out as readings are added, so that a small zone touches little memory. */
static void widen(struct clock *clock)
{
    int32_t stride = clock->stride * 2 < CLOCK_READINGS ? clock->stride * 2 : CLOCK_READINGS;
    for (int32_t i = clock->state.count; i-- > 1;)
        memmove(clock->bounds + (size_t)i * (size_t)stride, clock_row(clock, i),
                sizeof(double) * (size_t)clock->state.count);
    clock->stride = stride;
}

/* A new time from `earliest` to `latest`, or without end if that is null. The caller has made
 * sure that earliest <= latest, so nothing new follows for the other readings. */
static struct lo_time between(struct clock *clock, struct lo_time earliest,
                              const struct lo_time *latest)
{
    if (clock->precision == LO_LOOSE)
        return (struct lo_time){clock->in_request ? clock->state.stamp : CLOCK_UNKNOWN, 0};
    double span = latest ? clock_most(clock, *latest, earliest) : INFINITY;
    if (span <= 0)
        return earliest;
    if (clock->precision == LO_STEPPED)
        return lo_after(earliest, clock_choose(clock, (int)fmin(span, most_values) + 1));
    if (clock->state.count == CLOCK_READINGS) {
        clock->gap =
            "too many timers, jobs and clock readings are pending at once to try every timing";
        return earliest;
    }
    if (clock->state.count == clock->stride)
        widen(clock);
    struct lo_time time = {clock->state.count++, 0};
    double *row = clock_row(clock, time.reading);
    for (int32_t i = 0; i < time.reading; i++) {
        struct lo_time other = {i, 0};
        row[i] = latest ? clock_most(clock, *latest, other) : INFINITY;
        clock_row(clock, i)[time.reading] = clock_most(clock, other, earliest);
    }
    row[time.reading] = 0;
    clock->serial[time.reading] = ++clock->serials;
    note_bound(clock, earliest, time);
    if (latest)
        note_bound(clock, time, *latest);
    return time;
}

bool clock_bounded(const struct clock *clock)
{
    return clock->delay < INFINITY;
}

struct lo_time clock_read(struct clock *clock)
{
    struct clock_state *state = &clock->state;
    bool bounded = clock_bounded(clock);
    struct lo_time end = lo_after(state->stretch, bounded ? (int64_t)clock->delay : 0);
    return state->last = between(clock, state->last, bounded ? &end : NULL);
}

struct lo_time clock_wait(struct clock *clock, struct lo_time earliest,
                          const struct lo_time *latest)
{
    return clock->state.stretch = clock->state.last = between(clock, earliest, latest);
}

/* The two clocks tick at different instants, so with a suitable origin the wall clock shows the
 * loop's time or one more. It never goes back. */
struct lo_time clock_wall(struct clock *clock, struct lo_time now)
{
    struct clock_state *state = &clock->state;
    struct lo_time next = lo_after(now, 1);
    bool ahead = state->wall_read && !clock_allows(clock, state->wall, now);
    struct lo_time shown = ahead ? next : between(clock, now, &next);
    if (state->wall_read && clock_allows(clock, state->wall, shown))
        clock_require(clock, state->wall, shown);
    clock_note(clock, LO_EVENT_WALL, shown, 0);
    state->wall_read = true;
    state->wall = shown;
    return shown;
}
