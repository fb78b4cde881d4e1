/* The clock as part of a state: dropping dead readings, saving, and comparing two zones. */
#include "clock.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct compaction {
    struct lo_visitor visitor;
    const struct clock *clock;
    int32_t count;
    int32_t old[CLOCK_READINGS];            /* Per kept reading, its old number. */
    struct lo_time renamed[CLOCK_READINGS]; /* Per old reading; -1 until it is met. */
};

/* A reading at a fixed distance from a kept one becomes an offset from that. */
static void keep(struct lo_visitor *visitor, struct lo_time *time)
{
    struct compaction *work = (struct compaction *)visitor;
    struct lo_time *renamed = &work->renamed[time->reading];
    const double *row = clock_row(work->clock, time->reading);
    for (int32_t i = 0; renamed->reading < 0 && i < work->count; i++)
        if (row[work->old[i]] == -clock_row(work->clock, work->old[i])[time->reading])
            *renamed = (struct lo_time){i, (int64_t)row[work->old[i]]};
    if (renamed->reading < 0) {
        work->old[work->count] = time->reading;
        *renamed = (struct lo_time){work->count++, 0};
    }
    *time = lo_after(*renamed, time->ms);
}

/* Room for the largest signature. Its pages cost nothing until they are used. */
static double *scratch(struct clock *clock)
{
    if (!clock->signature)
        clock->signature = malloc(sizeof(double) * 4 * CLOCK_READINGS * CLOCK_READINGS);
    if (!clock->signature)
        abort();
    return clock->signature;
}

void clock_compact(struct clock *clock, clock_walk *walk, void *model)
{
    struct clock_state *state = &clock->state;
    if (state->count == 1)
        return;
    struct compaction work;
    work.visitor = (struct lo_visitor){.time = keep};
    work.clock = clock;
    work.count = 0;
    for (int32_t i = 0; i < state->count; i++)
        work.renamed[i].reading = -1;
    struct lo_time origin = {0, 0};
    if (!clock_bounded(clock))
        state->stretch = origin;
    keep(&work.visitor, &origin);
    walk(model, &work.visitor);
    keep(&work.visitor, &state->wall);
    keep(&work.visitor, &state->stretch);
    keep(&work.visitor, &state->last);

    double *packed = scratch(clock);
    int32_t serial[CLOCK_READINGS];
    size_t side = (size_t)work.count;
    for (size_t a = 0; a < side; a++) {
        const double *row = clock_row(clock, work.old[a]);
        for (size_t b = 0; b < side; b++)
            packed[a * side + b] = row[work.old[b]];
        serial[a] = clock->serial[work.old[a]];
    }
    for (int32_t a = 0; a < work.count; a++)
        memcpy(clock_row(clock, a), packed + (size_t)a * side, sizeof(double) * side);
    memcpy(clock->serial, serial, sizeof *serial * side);
    state->count = state->kept = work.count;
}

size_t clock_size(const struct clock *clock)
{
    size_t side = (size_t)clock->state.count;
    return sizeof clock->state + sizeof(double) * side * side;
}

void clock_save(const struct clock *clock, void *snapshot)
{
    size_t side = (size_t)clock->state.count;
    struct clock_state *state = snapshot;
    *state = clock->state;
    for (int32_t a = 0; a < state->count; a++)
        memcpy((double *)(state + 1) + (size_t)a * side, clock_row(clock, a),
               sizeof(double) * side);
}

void clock_restore(struct clock *clock, const void *snapshot)
{
    const struct clock_state *state = snapshot;
    size_t side = (size_t)state->count;
    clock->state = *state;
    clock->in_request = clock->slept = false;
    for (int32_t a = 0; a < state->count; a++)
        memcpy(clock_row(clock, a), (const double *)(state + 1) + (size_t)a * side,
               sizeof(double) * side);
}

/* A signature bounds the differences between roles: the places where a state holds a time. */
enum { ORIGIN, STRETCH, LAST, FIXED_ROLES };
enum { FEW_ROLES = 12, MOST_ROLES = 2 * CLOCK_READINGS };

struct roles {
    struct lo_visitor visitor;
    struct clock *clock;
    size_t count;
    struct lo_time times[MOST_ROLES];
};

/* Past the first few, a time that shares its reading with the role before is only hashed. That
 * keeps a signature as small as the zone, at the price of telling some comparable states apart. */
static void add_role(struct lo_visitor *visitor, struct lo_time *time)
{
    struct roles *roles = (struct roles *)visitor;
    const struct lo_time *before = &roles->times[roles->count - 1];
    if (roles->count >= FEW_ROLES && before->reading == time->reading) {
        lo_visit_word(visitor, (uint64_t)(time->ms - before->ms));
    } else if (roles->count < MOST_ROLES) {
        lo_visit_word(visitor, UINT64_MAX - 1);
        roles->times[roles->count++] = *time;
    } else { /* Too large to compare: make it equal to no other state. */
        lo_visit_word(visitor, ++roles->clock->incomparable);
    }
}

enum { MOST_STAMPS = 4 * CLOCK_READINGS * CLOCK_READINGS }; /* Half of the scratch room. */

struct stamps {
    struct lo_visitor visitor;
    int32_t *readings, least, most;
    size_t count;
};

static void add_stamp(struct lo_visitor *visitor, struct lo_time *time)
{
    struct stamps *stamps = (struct stamps *)visitor;
    lo_visit_word(visitor, (uint64_t)time->ms * 2 + (time->reading < 0));
    if (time->reading < 0 || stamps->count == MOST_STAMPS)
        return;
    stamps->readings[stamps->count++] = time->reading;
    stamps->least = time->reading < stamps->least ? time->reading : stamps->least;
    stamps->most = time->reading > stamps->most ? time->reading : stamps->most;
}

/* Only the order of loose readings matters, so each is hashed by its rank among the live ones. */
static uint64_t loose_hash(struct clock *clock, clock_walk *walk, void *model)
{
    struct stamps stamps = {{.time = add_stamp}, (int32_t *)scratch(clock), INT32_MAX, 0, 0};
    walk(model, &stamps.visitor);
    size_t span = stamps.count ? (size_t)(stamps.most - stamps.least) + 1 : 0;
    if (stamps.count == MOST_STAMPS || span > MOST_STAMPS)
        return ++clock->incomparable;
    int32_t *ranks = memset(stamps.readings + stamps.count, 0, span * sizeof *ranks), rank = 0;
    for (size_t i = 0; i < stamps.count; i++)
        ranks[stamps.readings[i] - stamps.least] = 1;
    for (size_t i = 0; i < span; i++) {
        rank += ranks[i];
        ranks[i] = rank;
    }
    for (size_t i = 0; i < stamps.count; i++)
        lo_visit_word(&stamps.visitor, (uint64_t)ranks[stamps.readings[i] - stamps.least]);
    return stamps.visitor.hash;
}

struct lo_signature clock_signature(struct clock *clock, clock_walk *walk, void *model,
                                    bool elapsed)
{
    if (clock->precision == LO_LOOSE)
        return (struct lo_signature){.hash = loose_hash(clock, walk, model)};
    struct roles roles;
    roles.visitor = (struct lo_visitor){.time = add_role};
    roles.clock = clock;
    roles.count = FIXED_ROLES;
    roles.times[ORIGIN] = (struct lo_time){0, 0};
    roles.times[STRETCH] = clock->state.stretch;
    roles.times[LAST] = clock->state.last;
    if (clock->state.wall_read)
        add_role(&roles.visitor, &clock->state.wall);
    walk(model, &roles.visitor);

    /* A later origin or stretch, and an earlier last reading, only allow more. So it matters only
     * how late the first two can be, and how early the third. */
    double *bounds = scratch(clock), *next = bounds;
    for (size_t a = 0; a < roles.count; a++) {
        if (a == LAST || (a == ORIGIN && !elapsed) || (a == STRETCH && !clock_bounded(clock)))
            continue;
        for (size_t b = LAST; b < roles.count; b++)
            *next++ = clock_most(clock, roles.times[a], roles.times[b]);
    }
    return (struct lo_signature){roles.visitor.hash, (size_t)(next - bounds), bounds};
}
