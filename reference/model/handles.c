/* loop.h's memory, time and handles, on the model. */
#include "loop.h"

#include <string.h>

void *lo_alloc(struct lo_loop *loop, size_t size)
{
    void *block = lo_arena_alloc(loop->model->arena, size);
    if (block)
        return memset(block, 0, size);
    static const char reason[] = "the loop's queues outgrew their memory limit";
    struct lo_op op = {
        .kind = LO_OP_UNDECIDED, .a = LO_CAUSE_LIMIT, .data = reason, .size = sizeof reason - 1};
    const struct lo_program *program = &loop->model->setup.program;
    program->request(program->self, &op);
    __builtin_unreachable();
}

void lo_free(struct lo_loop *loop, void *block)
{
    lo_arena_free(loop->model->arena, block);
}

struct lo_time lo_update_time(struct lo_loop *loop, enum lo_reason reason)
{
    static const enum lo_event events[] = {[LO_FOR_TIMER_START] = LO_EVENT_TIMER_START,
                                           [LO_FOR_INTERVAL_START] = LO_EVENT_INTERVAL_START,
                                           [LO_FOR_TIMER_PASS] = LO_EVENT_TIMER_PASS};
    loop->now = clock_read(loop->clock);
    clock_note(loop->clock, events[reason], loop->now, 0);
    return loop->now;
}

struct lo_time lo_now(const struct lo_loop *loop)
{
    return loop->now;
}

bool lo_reached(struct lo_loop *loop, struct lo_time due, struct lo_time now)
{
    return clock_reached(loop->clock, due, now);
}

bool lo_surely_before(const struct lo_loop *loop, struct lo_time a, struct lo_time b)
{
    return clock_most(loop->clock, a, b) <= 0;
}

/* A loose clock cannot tell when a timer is due, only which of two comes first. */
static bool due_matters(const struct lo_loop *loop)
{
    return loop->clock->precision != LO_LOOSE || loop->timer_handles > 1;
}

struct lo_time lo_later(struct lo_loop *loop, struct lo_time a, struct lo_time b)
{
    return !due_matters(loop) || clock_reached(loop->clock, b, a) ? a : b;
}

size_t lo_earliest(struct lo_loop *loop, const struct lo_time *times, size_t count)
{
    return clock_earliest(loop->clock, times, count);
}

int lo_choose(struct lo_loop *loop, int count)
{
    return clock_choose(loop->clock, count);
}

void handle_set_state(struct lo_handle *handle, bool active, bool referenced)
{
    handle->loop->holding += (active && referenced) - (handle->active && handle->referenced);
    handle->active = active;
    handle->referenced = referenced;
}

static void activate(struct lo_handle *handle)
{
    struct lo_loop *loop = handle->loop;
    struct lo_link *lists[] = {[LO_TIMER] = &loop->timers,
                               [LO_IDLE] = &loop->idles,
                               [LO_CHECK] = &loop->checks,
                               [LO_WAKEUP] = &loop->wakeups};
    lo_list_append(lists[handle->kind], &handle->entry.link);
    handle_set_state(handle, true, handle->referenced);
}

struct lo_handle *lo_open(struct lo_loop *loop, enum lo_handle_kind kind, uint64_t name,
                          lo_callback *callback, void *data)
{
    struct lo_handle *handle = lo_alloc(loop, sizeof *handle);
    *handle = (struct lo_handle){.entry = {.name = name, .callback = callback, .data = data},
                                 .loop = loop,
                                 .kind = kind,
                                 .referenced = true};
    lo_list_init(&handle->entry.link);
    loop->timer_handles += kind == LO_TIMER;
    if (kind == LO_WAKEUP)
        activate(handle);
    return handle;
}

void lo_start(struct lo_handle *handle)
{
    if (!handle->active)
        activate(handle);
}

/* Timers are listed in the order of starting, which breaks ties between their deadlines. */
void lo_timer_start(struct lo_handle *timer, struct lo_time due)
{
    timer->due = due;
    activate(timer);
}

void lo_stop(struct lo_handle *handle)
{
    lo_list_remove(&handle->entry.link);
    handle_set_state(handle, false, handle->referenced);
}

void lo_wake(struct lo_handle *wakeup)
{
    wakeup->loop->signalled |= !wakeup->woken;
    wakeup->woken = true;
}

void lo_ref(struct lo_handle *handle, bool referenced)
{
    handle_set_state(handle, handle->active, referenced);
}

void lo_close(struct lo_handle *handle, lo_callback *closed)
{
    lo_stop(handle);
    handle->entry.callback = closed;
    /* Or else signals_next does so, after the last message. */
    if (!handle->unserved || lo_holds(handle->loop->profile, LO_FACT_CLOSE_AWAITS_SIGNALS))
        lo_list_append(&handle->loop->closing, &handle->entry.link);
}

bool lo_alive(const struct lo_loop *loop)
{
    return loop->holding || loop->pool.busy || loop->network.requests ||
           !lo_list_empty(&loop->closing);
}

struct lo_handle *earliest_timer(struct lo_loop *loop)
{
    struct lo_link *first = loop->timers.next;
    if (first->next == &loop->timers)
        return lo_list_first(&loop->timers);
    size_t count = 0;
    LO_EACH (entry, entry, &loop->timers)
        count++;
    struct lo_time *dues = lo_alloc(loop, count * sizeof *dues), *due = dues;
    LO_EACH (entry, entry, &loop->timers)
        *due++ = ((struct lo_handle *)entry)->due;
    for (size_t skip = lo_earliest(loop, dues, count); skip > 0; skip--)
        first = first->next;
    lo_free(loop, dues);
    return (struct lo_handle *)first;
}

/* `handles` says that the entries are those of handles, not bare ones. */
static void visit_list(struct lo_link *list, bool handles, struct lo_visitor *visitor)
{
    LO_EACH (entry, entry, list) {
        lo_visit_word(visitor, entry->name);
        struct lo_handle *handle = (struct lo_handle *)entry;
        if (handles)
            lo_visit_word(visitor, handle->kind * 4U + handle->referenced * 2U + handle->woken);
        if (handles && handle->kind == LO_TIMER && handle->active && due_matters(handle->loop))
            lo_visit_time(visitor, &handle->due);
    }
    lo_visit_word(visitor, UINT64_MAX);
}

void handles_visit(struct lo_loop *loop, struct lo_visitor *visitor)
{
    visit_list(&loop->turn, loop->phase != PENDING && loop->phase != PENDING_AGAIN, visitor);
    visit_list(&loop->pending, false, visitor);
    visit_list(&loop->closing, true, visitor);
    visit_list(&loop->wakeups, true, visitor);
    visit_list(&loop->idles, true, visitor);
    visit_list(&loop->timers, true, visitor);
}
