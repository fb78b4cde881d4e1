/* A page's event loop: pick any task that can be next, let time pass until then, and run it.
 * Source: HTML, "event loop processing model" and "update the rendering". */
#include "browser.h"

#include <assert.h>
#include <string.h>

enum {
    FRAME_MS = 17, /* The slowest display that counts as no delay has 60 frames a second. */
    SPINS = 1000,  /* After so many turns, a waiting timer or frame is made to come next. */
};

/* The latest time at which the next task can begin. */
struct horizon {
    bool busy; /* A task is ready, so the loop does not wait. */
    bool limited;
    struct lo_time limit;
};

enum source { TIMER, TASK, FRAME, IDLE, NOTICE, PORT };

/* One way to go on. */
struct pick {
    enum source source;
    void *item;                /* The timer or the task. */
    bool waits;                /* Time may pass before it runs. */
    const struct lo_time *due; /* If it waits, until when at least. May be null. */
};

static bool has_idle_callbacks(const struct page *page)
{
    return !lo_list_empty(&page->idle) || !lo_list_empty(&page->next_idle);
}

/* Whether a task can run without time passing. The document's own steps count only if asked for. */
static bool has_ready_task(struct page *page, bool with_document)
{
    EACH_ITEM (task, task, &page->tasks)
        if (task->timing == READY && (with_document || task->queue != LO_QUEUE_DOCUMENT))
            return true;
    return web_port_ready(page) || !lo_list_empty(&page->notices);
}

/* Whether something waits for time to pass. */
static bool has_awaited_task(const struct page *page)
{
    EACH_ITEM (task, task, &page->tasks)
        if (task->timing != READY)
            return true;
    return !lo_list_empty(&page->timers) || !lo_list_empty(&page->next_frame) ||
           has_idle_callbacks(page);
}

/* An idle period that has begun may go on. A new one starts only when no task is ready, and both
 * browsers queue a zero timer at once. The parser may be waiting for bytes at any point. */
static bool may_run_idle(struct page *page)
{
    if (!lo_list_empty(&page->idle))
        return true;
    return has_idle_callbacks(page) && !has_ready_task(page, false) && !web_zero_timer_waits(page);
}

static void limit_to(struct page *page, struct horizon *horizon, struct lo_time time)
{
    if (!horizon->limited || !clock_reached(page->clock, horizon->limit, time))
        horizon->limit = time;
    horizon->limited = true;
}

/* A frame or an idle period comes when the browser likes. Once overdue, it counts as ready. */
static void expect_by(struct page *page, struct horizon *horizon, struct lo_time latest)
{
    if (horizon->busy)
        return;
    horizon->busy = clock_reached(page->clock, latest, window_after(page, 0, 0).latest);
    if (!horizon->busy)
        limit_to(page, horizon, latest);
}

static struct horizon find_horizon(struct page *page, bool busy)
{
    struct horizon horizon = {.busy = busy};
    if (!clock_bounded(page->clock))
        return horizon;
    for (struct timer *timer = NULL; (timer = web_timer_next_free(page, timer));)
        limit_to(page, &horizon, timer->due.latest);
    EACH_ITEM (task, task, &page->tasks)
        if (task->timing == TIMED)
            limit_to(page, &horizon, task->due.latest);
    if (!lo_list_empty(&page->next_frame))
        expect_by(page, &horizon, page->frame_due.latest);
    if (has_idle_callbacks(page))
        expect_by(page, &horizon, page->idle_due.latest);
    if (horizon.busy)
        limit_to(page, &horizon, window_after(page, 0, 0).latest);
    return horizon;
}

/* Counts the picks from 0, and keeps the one numbered `wanted`. */
struct picker {
    const struct clock *clock;
    const struct horizon *horizon;
    int count, wanted;
    struct pick pick;
};

static void offer(struct picker *picker, struct pick pick)
{
    const struct horizon *horizon = picker->horizon;
    if (pick.due && horizon->limited && !clock_allows(picker->clock, *pick.due, horizon->limit))
        return;
    if (picker->count++ == picker->wanted)
        picker->pick = pick;
}

static void offer_all(struct page *page, struct picker *picker)
{
    bool spinning = page->spins >= SPINS;
    for (struct timer *timer = NULL; (timer = web_timer_next_free(page, timer));)
        offer(picker, (struct pick){TIMER, timer, true, &timer->due.earliest});
    EACH_ITEM (task, task, &page->tasks)
        if (task->timing != READY && !web_task_is_behind(page, task))
            offer(picker, (struct pick){TASK, task, true, task->wait ? &task->due.earliest : NULL});
    if (!lo_list_empty(&page->next_frame) && !(spinning && picker->count > 0))
        offer(picker, (struct pick){FRAME, .waits = true});
    if (spinning && picker->count > 0)
        return;
    if (may_run_idle(page))
        offer(picker, (struct pick){IDLE, .waits = true});
    EACH_ITEM (task, task, &page->tasks)
        if (task->timing == READY && !web_task_is_behind(page, task))
            offer(picker, (struct pick){TASK, .item = task});
    if (!lo_list_empty(&page->notices))
        offer(picker, (struct pick){.source = NOTICE});
    if (web_port_ready(page))
        offer(picker, (struct pick){.source = PORT});
}

static struct pick choose_pick(struct page *page, const struct horizon *horizon)
{
    struct picker counter = {page->clock, horizon, .wanted = -1};
    offer_all(page, &counter);
    assert(counter.count > 0);
    struct picker picker = {page->clock, horizon, .wanted = lo_choose(page->loop, counter.count)};
    offer_all(page, &picker);
    return picker.pick;
}

/* Moves the present to some time from `due` to the horizon: by a wait, if the loop is idle. */
static void advance(struct page *page, const struct horizon *horizon, struct lo_time due)
{
    struct clock *clock = page->clock;
    if (horizon->limited && clock_reached(clock, horizon->limit, clock->state.last))
        return;
    if (!clock_allows(clock, due, clock->state.last))
        clock->state.last = due;
    struct lo_time now = horizon->busy ? clock_read(clock)
                                       : clock_wait(clock, clock->state.last,
                                                    horizon->limited ? &horizon->limit : NULL);
    clock_require(clock, due, now);
    clock_note(clock, LO_EVENT_POLL, now, !horizon->busy);
}

static void run_frame(struct page *page)
{
    page->loop->own_phase = "render";
    lo_list_take(&page->frame, &page->next_frame);
    bool first = true;
    for (struct item *callback; (callback = lo_list_first(&page->frame)); first = false) {
        struct lo_call call = page_task(callback->id, LO_QUEUE_FRAMES, LO_RULE_WEB_FRAME);
        call.a = first;
        item_delete(page, callback);
        page_callback(page, call);
    }
}

static void run(struct page *page, struct pick pick)
{
    page->began = page->clock->state.last;
    page->nesting = (struct nesting){0};
    page->loop->iteration++;
    page->loop->own_phase = "task";
    switch (pick.source) {
    case TIMER:
        web_timer_run(page, pick.item);
        break;
    case TASK:
        web_task_run(page, pick.item);
        break;
    case FRAME:
        run_frame(page);
        break;
    case IDLE:
        web_idle_run(page);
        break;
    case NOTICE:
        web_notice_run(page);
        break;
    case PORT:
        web_port_deliver(page);
        break;
    }
}

static void turn(struct page *page, bool ready, bool awaited)
{
    page->spins = awaited ? page->spins : 0;
    bool spinning = page->spins >= SPINS;
    if (spinning)
        page->clock->gap =
            "the loop spins while a timer or frame is pending, for any number of turns";
    struct horizon horizon = find_horizon(page, ready && !spinning);
    struct pick pick = choose_pick(page, &horizon);
    if (pick.due && horizon.limited)
        clock_require(page->clock, *pick.due, horizon.limit);
    if (pick.waits)
        advance(page, &horizon, pick.due ? *pick.due : page->clock->state.last);

    bool any_time = pick.source == FRAME || pick.source == IDLE;
    bool passed_over = awaited && (!pick.waits || (any_time && !lo_list_empty(&page->timers)));
    page->spins = passed_over && !spinning ? page->spins + 1 : 0;
    run(page, pick);
}

static bool resume(void *runtime)
{
    struct page *page = runtime;
    bool ready = has_ready_task(page, true);
    bool awaited = has_awaited_task(page);
    if (!page->started) {
        page->started = true;
        page->loop->own_phase = "main";
        page_callback(page, (struct lo_call){.kind = LO_CALL_MAIN,
                                             .queue = LO_QUEUE_SCRIPT,
                                             .rule = LO_RULE_SCRIPT_FIRST});
    } else if (ready || awaited) {
        turn(page, ready, awaited);
    } else {
        page->loop->own_phase = "idle";
        page_callback(page, (struct lo_call){.kind = LO_CALL_FINISH,
                                             .queue = LO_QUEUE_PROCESS,
                                             .rule = LO_RULE_WEB_SOURCES});
        return false;
    }
    return !page->starved;
}

static void *create(struct lo_loop *loop, const struct lo_profile *profile,
                    const struct lo_program *program)
{
    (void)profile;
    struct page *page = lo_alloc(loop, sizeof *page);
    *page = (struct page){.loop = loop, .clock = loop->clock, .program = program};
    struct lo_link *lists[] = {&page->steps,      &page->timers, &page->tasks,     &page->frame,
                               &page->next_frame, &page->idle,   &page->next_idle, &page->ports,
                               &page->rejected,   &page->notices};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
        lo_list_init(lists[i]);
    for (int policy = 0; policy < PORT_POLICIES; policy++)
        lo_list_init(&page->messages[policy]);
    return page;
}

static void refuse(const struct page *page, const struct lo_op *op, const char *reason)
{
    struct lo_op refusal = {.kind = LO_OP_UNDECIDED,
                            .data = reason,
                            .size = (uint32_t)strlen(reason),
                            .line = op->line};
    page->program->request(page->program->self, &refusal);
}

static void request(void *runtime, const struct lo_op *op)
{
    struct page *page = runtime;
    switch (op->kind) {
    case LO_OP_STEP:
        item_new(page, &page->steps, sizeof(struct item), op->id);
        break;
    case LO_OP_TIMER:
        web_timer_set(page, op);
        break;
    case LO_OP_FRAME:
        if (lo_list_empty(&page->next_frame))
            page->frame_due = window_after(page, 0, FRAME_MS);
        item_new(page, &page->next_frame, sizeof(struct item), op->id);
        break;
    case LO_OP_IDLE:
        web_idle_request(page, op);
        break;
    case LO_OP_QUEUE:
        web_task_queue(page, op);
        break;
    case LO_OP_CLEAR:
        web_timer_clear(page, op->id);
        web_task_cancel(page, op->id);
        break;
    case LO_OP_REJECT:
        item_new(page, &page->rejected, sizeof(struct notice), op->id);
        break;
    case LO_OP_HANDLE:
        web_rejection_handle(page, op->id);
        break;
    case LO_OP_CHANNEL:
    case LO_OP_POST:
    case LO_OP_LISTEN:
    case LO_OP_CLOSE_PORT:
        web_port_request(page, op);
        break;
    case LO_OP_ALERT:
        /* Firefox runs these two kinds of task behind the dialog, inside the running code. */
        if (web_other_port_ready(page) || (op->a != 0 && web_rejection_waits(page)))
            refuse(page, op, "an alert while a message or a rejection waits is not modelled");
        break;
    default:
        refuse(page, op, "this request is not modelled for a browser");
    }
}

static void visit(void *runtime, struct lo_visitor *visitor)
{
    struct page *page = runtime;
    for (int departure = 0; departure < DEPARTURES; departure++)
        lo_visit_word(visitor, (uint64_t)page->departures[departure]);
    web_timers_visit(page, visitor);
    web_tasks_visit(page, visitor);
    web_ports_visit(page, visitor);
    web_rejections_visit(page, visitor);
    items_visit(&page->frame, LO_QUEUE_FRAMES, visitor);
    items_visit(&page->next_frame, LO_QUEUE_FRAMES, visitor);
    if (!lo_list_empty(&page->next_frame))
        window_visit(page, &page->frame_due, visitor);
}

const struct lo_runtime lo_browser = {create, resume, request, visit};
