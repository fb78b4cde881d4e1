/* model.h: a run of the model as a whole. */
#include "loop.h"

#include <math.h>
#include <stdlib.h>

enum { ARENA_BYTES = 256 << 20 };

struct lo_model *lo_model_new(const struct lo_model_setup *setup)
{
    struct lo_model *model = calloc(1, sizeof *model);
    if (!model)
        return NULL;
    model->setup = *setup;
    model->runtime = setup->profile->browser ? &lo_browser : &lo_node;
    model->arena = lo_arena_new(ARENA_BYTES);
    if (clock_init(&model->clock, &model->setup) && model->arena)
        return model;
    lo_model_delete(model);
    return NULL;
}

void lo_model_delete(struct lo_model *model)
{
    if (!model)
        return;
    clock_release(&model->clock);
    lo_arena_delete(model->arena);
    free(model);
}

void lo_model_start(struct lo_model *model, double delay, enum lo_precision precision,
                    const struct lo_observer *observer)
{
    model->clock.delay = precision == LO_LOOSE ? INFINITY : delay;
    model->clock.precision = precision;
    model->clock.observer = observer;
    model->clock.gap = NULL;
    clock_restart(&model->clock);
    lo_arena_clear(model->arena);
    struct lo_loop *loop = model->loop = lo_arena_alloc(model->arena, sizeof *loop);
    *loop =
        (struct lo_loop){.model = model, .clock = &model->clock, .profile = model->setup.profile};
    struct lo_link *lists[] = {&loop->turn,    &loop->timers,  &loop->idles,   &loop->checks,
                               &loop->wakeups, &loop->pending, &loop->closing, &loop->readings};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
        lo_list_init(lists[i]);
    pool_init(&loop->pool);
    lo_list_init(&loop->network.sockets);
    lo_list_init(&loop->signals.pipe);
    loop->runtime = model->runtime->create(loop, loop->profile, &model->setup.program);
}

void lo_model_allow_stale_wake_ups(struct lo_model *model, bool allowed)
{
    model->stale_wake_ups = allowed;
}

static void walk(void *self, struct lo_visitor *visitor)
{
    struct lo_model *model = self;
    struct lo_loop *loop = model->loop;
    lo_visit_word(visitor, (uint64_t)loop->scan << 24 | (uint64_t)loop->phase << 16 |
                               (uint64_t)loop->pending_passes << 8 |
                               (uint64_t)(loop->scan_has_cause && loop->pool.serving) << 3 |
                               (uint64_t)loop->busy_heap << 4 | (uint64_t)loop->skipped_wait << 2 |
                               (uint64_t)loop->first_timers << 1 | loop->signalled);
    lo_visit_word(visitor, loop->running.callback ? loop->running.name + 1 : 0);
    if (loop->phase == TIMERS &&
        (loop->running.callback || !lo_list_empty(&loop->turn) ||
         (!lo_holds(loop->profile, LO_FACT_DUE_SET_FIXED) && !lo_list_empty(&loop->timers))))
        lo_visit_time(visitor, &loop->now);
    handles_visit(loop, visitor);
    readings_visit(loop, visitor);
    pool_visit(loop, visitor);
    network_visit(loop, visitor);
    signals_visit(loop, visitor);
    model->runtime->visit(loop->runtime, visitor);
}

bool lo_model_step(struct lo_model *model)
{
    struct clock *clock = &model->clock;
    clock->chose = false;
    loop_step(model->loop);
    if (clock->chose || clock->state.count > clock->state.kept + clock->state.kept / 4 + 8)
        clock_compact(clock, walk, model);
    return !model->loop->asleep;
}

/* The main thread waits between `least` and `most` ms. */
static void block(struct clock *clock, double least, double most)
{
    struct lo_time entry = clock_read(clock);
    struct lo_time latest = lo_after(entry, isfinite(most) ? (int64_t)most : 0);
    struct lo_time end =
        clock_wait(clock, lo_after(entry, (int64_t)least), isfinite(most) ? &latest : NULL);
    clock_note(clock, LO_EVENT_BLOCK, end, 0);
}

double lo_model_request(struct lo_model *model, const struct lo_op *op)
{
    struct clock *clock = &model->clock;
    switch (op->kind) {
    case LO_OP_BLOCK:
        block(clock, op->a, op->b);
        model->loop->blocks++;
        return 0;
    case LO_OP_CLOCK:
    case LO_OP_AWAIT_CLOCK:
    case LO_OP_READ_LATER:
    case LO_OP_TEST_CLOCK:
    case LO_OP_MEASURE:
        return readings_request(model->loop, op);
    case LO_OP_BUSY_HEAP:
        model->loop->busy_heap = true;
        return 0;
    case LO_OP_CHOOSE:
        return clock_choose(clock, (int)op->a);
    default:
        clock->in_request = op->kind == LO_OP_TIMER;
        clock->state.stamp += clock->in_request;
        model->runtime->request(model->loop->runtime, op);
        clock->in_request = false;
        return 0;
    }
}

int64_t lo_model_waits(const struct lo_model *model)
{
    return model->loop->iteration + model->loop->blocks;
}

int64_t lo_model_spins(const struct lo_model *model)
{
    return model->loop->restless;
}

void lo_model_wait_out(struct lo_model *model)
{
    if (!clock_bounded(&model->clock))
        return;
    poll_wait_out(model->loop);
    clock_compact(&model->clock, walk, model);
}

const char *lo_model_gap(const struct lo_model *model)
{
    return model->clock.gap;
}

double lo_model_elapsed(const struct lo_model *model)
{
    return -clock_most(&model->clock, (struct lo_time){0, 0}, model->clock.state.last);
}

void lo_model_visit(struct lo_model *model, struct lo_visitor *visitor)
{
    walk(model, visitor);
}

size_t lo_model_size(const struct lo_model *model)
{
    return lo_arena_used(model->arena) + clock_size(&model->clock);
}

void lo_model_save(struct lo_model *model, void *snapshot)
{
    lo_arena_save(model->arena, snapshot);
    clock_save(&model->clock, (char *)snapshot + lo_arena_used(model->arena));
}

void lo_model_restore(struct lo_model *model, const void *snapshot)
{
    lo_arena_restore(model->arena, snapshot);
    clock_restore(&model->clock, (const char *)snapshot + lo_arena_used(model->arena));
}

struct lo_signature lo_model_signature(struct lo_model *model, bool elapsed)
{
    return clock_signature(&model->clock, walk, model, elapsed);
}
