/* libuv's uv_run, one small step at a time. Source: src/unix/core.c and src/timer.c. */
#include "loop.h"

void loop_invoke(struct lo_loop *loop, const struct entry *entry)
{
    struct entry call = *entry; /* The callback may free its entry. */
    loop->running.callback = NULL;
    if (call.callback && call.callback(call.data))
        loop->running = call;
}

static struct lo_handle *due_timer(struct lo_loop *loop)
{
    struct lo_handle *timer = earliest_timer(loop);
    if (!timer || !clock_reached(loop->clock, timer->due, loop->now))
        return NULL;
    lo_stop(timer);
    return timer;
}

static void timers_begin(struct lo_loop *loop)
{
    if (lo_list_empty(&loop->timers))
        return;
    loop->now = clock_read(loop->clock);
    clock_note(loop->clock, LO_EVENT_TIMERS_PHASE, loop->now, 0);
    for (struct lo_handle *timer;
         lo_holds(loop->profile, LO_FACT_DUE_SET_FIXED) && (timer = due_timer(loop));)
        lo_list_append(&loop->turn, &timer->entry.link);
}

static bool timers_next(struct lo_loop *loop)
{
    struct lo_handle *timer = lo_holds(loop->profile, LO_FACT_DUE_SET_FIXED)
                                  ? lo_list_first(&loop->turn)
                                  : due_timer(loop);
    if (timer) {
        loop->spins = 0;
        lo_list_remove(&timer->entry.link);
        loop_invoke(loop, &timer->entry);
    }
    return timer != NULL;
}

static void pending_begin(struct lo_loop *loop)
{
    loop->iteration++;
    loop->first_timers = loop->skipped_wait = false;
    loop->pending_passes = 0;
    lo_list_take(&loop->turn, &loop->pending);
}

static bool pending_next(struct lo_loop *loop)
{
    struct entry *entry = lo_list_first(&loop->turn);
    if (entry) {
        lo_list_remove(&entry->link);
        loop_invoke(loop, entry);
    }
    return entry != NULL;
}

static bool pending_again_next(struct lo_loop *loop)
{
    if (lo_list_empty(&loop->turn) && lo_holds(loop->profile, LO_FACT_PENDING_AFTER_POLL) &&
        !lo_list_empty(&loop->pending) && loop->pending_passes++ < 8)
        lo_list_take(&loop->turn, &loop->pending);
    return pending_next(loop);
}

static void check_begin(struct lo_loop *loop)
{
    lo_list_take(&loop->turn, &loop->checks);
}

static bool check_next(struct lo_loop *loop)
{
    struct entry *entry = lo_list_first(&loop->turn);
    if (entry) {
        lo_list_append(&loop->checks, &entry->link);
        loop_invoke(loop, entry);
    }
    return entry != NULL;
}

static void close_begin(struct lo_loop *loop)
{
    lo_list_take(&loop->turn, &loop->closing);
}

/* Last in, first out. */
static bool close_next(struct lo_loop *loop)
{
    if (lo_list_empty(&loop->turn))
        return false;
    struct entry *last = (struct entry *)loop->turn.prev;
    if (((struct lo_handle *)last)->unserved) { /* The pipe of signals still points to it. */
        lo_list_append(&loop->closing, &last->link);
        return true;
    }
    struct entry closed = *last;
    lo_list_remove(&last->link);
    lo_free(loop, last);
    loop_invoke(loop, &closed);
    return true;
}

/* Each phase gathers its work, then serves one callback per step until `next` says false.
 * Idle and prepare handles run no code of the program's; they only keep poll from sleeping. */
static const struct {
    const char *name;
    void (*begin)(struct lo_loop *loop);
    bool (*next)(struct lo_loop *loop);
} phases[] = {
    [STOPPED] = {"main", NULL, NULL},
    [TIMERS] = {"timers", timers_begin, timers_next},
    [PENDING] = {"pending", pending_begin, pending_next},
    [IDLE_PREPARE] = {"idle, prepare", NULL, NULL},
    [POLL] = {"poll", poll_begin, poll_next},
    [PENDING_AGAIN] = {"pending", NULL, pending_again_next},
    [CHECK] = {"check", check_begin, check_next},
    [CLOSE] = {"close", close_begin, close_next},
};

/* The cycle is the same in every libuv; 1.45 moved the test for life from before the timers
 * to after them. */
static enum phase following(struct lo_loop *loop)
{
    bool timers_last = lo_holds(loop->profile, LO_FACT_TIMERS_LAST);
    switch (loop->phase) {
    case STOPPED:
        loop->asleep = !loop->model->runtime->resume(loop->runtime);
        loop->resumed = loop->first_timers = true;
        return lo_alive(loop) ? TIMERS : STOPPED;
    case TIMERS:
        if (loop->skipped_wait && clock_choose(loop->clock, 2))
            loop->first_timers = loop->skipped_wait = false;
        return !timers_last || loop->first_timers || lo_alive(loop) ? PENDING : STOPPED;
    case CLOSE:
        return timers_last || lo_alive(loop) ? TIMERS : STOPPED;
    default:
        return loop->phase + 1;
    }
}

void loop_step(struct lo_loop *loop)
{
    if (loop->running.callback) {
        loop_invoke(loop, &loop->running);
        return;
    }
    while (!phases[loop->phase].next || !phases[loop->phase].next(loop)) {
        enum phase ended = loop->phase;
        loop->phase = following(loop);
        if (phases[loop->phase].begin)
            phases[loop->phase].begin(loop);
        if (ended == STOPPED || loop->phase == STOPPED || loop->phase == POLL || loop->clock->chose)
            return;
    }
}

const char *lo_model_phase(const struct lo_model *model)
{
    const struct lo_loop *loop = model->loop;
    if (loop->own_phase)
        return loop->own_phase;
    return loop->phase == STOPPED && loop->resumed ? "exit" : phases[loop->phase].name;
}

int64_t lo_model_iteration(const struct lo_model *model)
{
    /* A timers phase is counted with the iteration that it leads into. */
    return model->loop->iteration + (model->loop->phase == TIMERS);
}
