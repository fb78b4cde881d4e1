/* The readings of the clock that a program holds, and its questions about them. The program never
 * sees a time: it learns only how far apart two readings are, and only as much as it asks. */
#include "loop.h"

#include <assert.h>
#include <math.h>

/* The most values that are tried for one difference. */
static const double most_values = 1024;

struct reading {
    struct lo_link link;
    uint32_t id;
    enum lo_clock clock;
    struct lo_time time;
};

/* The latest readings are asked about most. */
static struct reading *find(struct lo_loop *loop, uint32_t id)
{
    struct lo_link *link = loop->readings.prev;
    while (link != &loop->readings && ((struct reading *)link)->id != id)
        link = link->prev;
    assert(link != &loop->readings);
    return (struct reading *)link;
}

static struct lo_time read_clock(struct clock *clock, enum lo_clock which)
{
    struct lo_time now = clock_read(clock);
    clock_note(clock, LO_EVENT_CLOCK, now, which);
    return which == LO_WALL_CLOCK ? clock_wall(clock, now) : now;
}

static void add(struct lo_loop *loop, const struct lo_op *op)
{
    struct reading *reading = lo_alloc(loop, sizeof *reading);
    reading->id = op->id;
    reading->clock = (enum lo_clock)op->a;
    reading->time = read_clock(loop->clock, reading->clock);
    lo_list_init(&reading->link);
    lo_list_append(&loop->readings, &reading->link);
}

static bool is_later(struct lo_loop *loop, const struct reading *reading,
                     const struct reading *other)
{
    const struct lo_link *link = &other->link;
    while (link != &loop->readings && link != &reading->link)
        link = link->next;
    return link == &reading->link;
}

static bool test(struct lo_loop *loop, const struct reading *reading, struct lo_time at_most,
                 struct lo_time at_least)
{
    struct clock *clock = loop->clock;
    bool can_be_early = clock_allows(clock, reading->time, at_most);
    bool late =
        clock_allows(clock, at_least, reading->time) && (!can_be_early || clock_choose(clock, 2));
    assert(late || can_be_early);
    clock_require(clock, late ? at_least : reading->time, late ? reading->time : at_most);
    if (&reading->link == loop->readings.prev) {
        loop->awaits_clock = !late && clock_bounded(clock);
        loop->awaited = at_least;
    }
    return late;
}

static double measure(struct clock *clock, struct lo_time time, struct lo_time since)
{
    double least = fmax(0, -clock_most(clock, since, time)), most = clock_most(clock, time, since);
    if (most - least >= most_values) {
        clock->gap = "the program's course depends on the exact time that it reads from the clock";
        most = least;
    }
    int64_t ms = (int64_t)least + clock_choose(clock, (int)(most - least) + 1);
    clock_require(clock, time, lo_after(since, ms));
    clock_require(clock, lo_after(since, ms), time);
    return (double)ms;
}

/* The wall clock can show the deadline while the loop's clock is still a ms short of it. */
static void await(struct lo_loop *loop, struct reading *reading, struct lo_time due,
                  struct lo_time latest)
{
    struct clock *clock = loop->clock;
    /* A stall after the wait gives every time that one before it could. */
    if (clock_allows(clock, clock->state.last, latest)) {
        clock_require(clock, clock->state.last, latest);
        struct lo_time end = clock_wait(clock, clock->state.last, &latest);
        clock_require(clock, lo_after(due, reading->clock == LO_WALL_CLOCK ? -1 : 0), end);
        clock_note(clock, LO_EVENT_BLOCK, end, 0);
    }
    reading->time = read_clock(clock, reading->clock);
    if (clock_allows(clock, due, reading->time))
        clock_require(clock, due, reading->time);
    loop->awaits_clock = false;
}

double readings_request(struct lo_loop *loop, const struct lo_op *op)
{
    if (op->kind == LO_OP_CLOCK) {
        add(loop, op);
        return 0;
    }
    struct reading *reading = find(loop, op->id), *other = find(loop, op->other);
    struct lo_time a = lo_after(other->time, (int64_t)op->a);
    struct lo_time b = lo_after(other->time, (int64_t)op->b);
    switch (op->kind) {
    case LO_OP_READ_LATER:
        return is_later(loop, reading, other);
    case LO_OP_TEST_CLOCK:
        return test(loop, reading, a, b);
    case LO_OP_MEASURE:
        return measure(loop->clock, reading->time, other->time);
    default:
        assert(op->kind == LO_OP_AWAIT_CLOCK);
        await(loop, reading, a, b);
        return 0;
    }
}

void lo_model_keep_readings(struct lo_model *model, const struct lo_kept_readings *kept)
{
    struct lo_loop *loop = model->loop;
    for (struct lo_link *link = loop->readings.next, *next; link != &loop->readings; link = next) {
        struct reading *reading = (struct reading *)link;
        size_t place = 0;
        next = link->next;
        if (reading->id <= kept->up_to)
            continue;
        while (place < kept->count && kept->ids[place] != reading->id)
            place++;
        if (place < kept->count) {
            reading->id = kept->new_ids[place];
        } else {
            lo_list_remove(link);
            lo_free(loop, reading);
        }
    }
}

void readings_visit(struct lo_loop *loop, struct lo_visitor *visitor)
{
    LO_EACH (reading, reading, &loop->readings) {
        lo_visit_word(visitor, reading->id);
        lo_visit_time(visitor, &reading->time);
    }
    lo_visit_word(visitor, loop->awaits_clock);
    if (loop->awaits_clock)
        lo_visit_time(visitor, &loop->awaited);
}
