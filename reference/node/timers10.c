/* Timers of Node 10: each list of one delay has a loop timer of its own, and unref() moves a timer
 * out of its list to a private one. A drain follows each list, not each timer.
 * Source: Node 10's lib/timers.js, and OnTimeout in src/timer_wrap.cc.
 *
 * A timer is kept until it is cleared, because what unref() and clearing do depends on its past. */
#include "node.h"

struct timer {
    struct task task;
    double delay; /* Not truncated: 1.5 ms is a list of its own. */
    bool repeats;
    /* It is due once the clock reaches `due`. The loop's timers take whole ms, so with a fraction
     * they are set for 1 ms before that, and fire again and again until then. */
    struct lo_time due;
    bool fraction;
    struct watcher *own;
};

/* One loop timer, serving a list or, once it has an owner, that one timer. */
struct watcher {
    struct lo_link link, timers;
    struct node *node;
    struct lo_handle *handle;
    double delay; /* 0 when new timers no longer join it. */
    struct timer *owner;
    bool owned, closed, walking;
    struct lo_time now;
};

static bool run_watcher(void *data);

static struct lo_time read_clock(struct node *node, enum lo_reason reason)
{
    node->timers.now_known = true;
    return lo_update_time(node->loop, reason);
}

static struct lo_time wake_time(const struct timer *timer)
{
    return lo_after(timer->due, -(int64_t)timer->fraction);
}

static void count_from(struct timer *timer, struct lo_time start)
{
    timer->fraction = timer->delay > (double)(int64_t)timer->delay;
    timer->due = lo_after(start, (int64_t)timer->delay + timer->fraction);
}

static struct watcher *open_watcher(struct node *node, const struct timer *first, double delay)
{
    struct watcher *watcher = lo_alloc(node->loop, sizeof *watcher);
    lo_list_init(&watcher->link);
    lo_list_init(&watcher->timers);
    lo_list_append(&node->timers.watchers, &watcher->link);
    watcher->node = node;
    watcher->delay = delay;
    uint64_t name = (uint64_t)first->task.id * 2 + (delay > 0);
    watcher->handle = lo_open(node->loop, LO_TIMER, name, run_watcher, watcher);
    return watcher;
}

static bool free_watcher(void *data)
{
    struct watcher *watcher = data;
    lo_free(watcher->node->loop, watcher);
    return false;
}

/* Like any close, this keeps the loop alive until the close phase. */
static void close_watcher(struct watcher *watcher)
{
    if (watcher->closed)
        return;
    watcher->closed = true;
    lo_list_remove(&watcher->link);
    lo_close(watcher->handle, free_watcher);
}

static struct watcher *find_list(struct node *node, double delay)
{
    LO_EACH (watcher, watcher, &node->timers.watchers)
        if (watcher->delay == delay)
            return watcher;
    return NULL;
}

/* Counts the timer's whole delay from the loop's cached time. */
static void restart(struct watcher *watcher, const struct timer *timer)
{
    lo_timer_start(watcher->handle, lo_after(lo_now(watcher->node->loop), (int64_t)timer->delay));
}

static void insert(struct node *node, struct timer *timer)
{
    struct watcher *list = find_list(node, timer->delay);
    if (!list) {
        list = open_watcher(node, timer, timer->delay);
        restart(list, timer);
    }
    lo_list_append(&list->timers, &timer->task.link);
}

/* Takes the timer from its list. If that leaves the list empty, gives up its watcher. */
static struct watcher *withdraw(struct node *node, struct timer *timer)
{
    lo_list_remove(&timer->task.link);
    struct watcher *list = find_list(node, timer->delay);
    if (!list || !lo_list_empty(&list->timers))
        return NULL;
    list->delay = 0;
    return list;
}

static void start_timer(struct node *node, struct timer *timer, const struct lo_op *op)
{
    if (!timer) {
        timer = task_new(node, sizeof *timer, LO_QUEUE_TIMERS, op->id);
        timer->delay = op->a >= 1 && op->a <= INT32_MAX ? op->a : 1;
        timer->repeats = (int)op->b & LO_TIMER_REPEAT;
    }
    if (!timer->own) {
        count_from(timer, read_clock(node, LO_FOR_TIMER_START));
        insert(node, timer);
    } else if (node->timers.now_known) {
        restart(timer->own, timer);
    } else {
        node_undecided(node, "refreshing an unreferenced timer on Node 10 counts from the loop's "
                             "cached time, which is not modelled here");
    }
}

static void clear_timer(struct node *node, struct timer *timer)
{
    struct watcher *watcher = timer->own ? timer->own : withdraw(node, timer);
    if (watcher) {
        watcher->owner = NULL;
        close_watcher(watcher);
    }
    task_delete(node, &timer->task);
}

static void ref_timer(struct node *node, struct timer *timer, bool referenced)
{
    if (!timer->own && !referenced) {
        struct lo_time now = read_clock(node, LO_FOR_TIMER_START), wake = wake_time(timer);
        struct watcher *reused = withdraw(node, timer);
        timer->own = reused ? reused : open_watcher(node, timer, 0);
        timer->own->owner = timer;
        timer->own->owned = true;
        lo_timer_start(timer->own->handle, lo_reached(node->loop, wake, now) ? now : wake);
    }
    if (timer->own)
        lo_ref(timer->own->handle, referenced);
}

/* An interval that has used up its period waits 1 ms. */
static void repeat(struct node *node, struct timer *timer, struct lo_time start)
{
    if (timer->own) {
        restart(timer->own, timer);
        return;
    }
    count_from(timer, start);
    struct lo_time now = read_clock(node, LO_FOR_TIMER_START);
    if (lo_reached(node->loop, timer->due, now)) {
        timer->due = lo_after(now, 1);
        timer->fraction = false;
    }
    insert(node, timer);
}

/* False if the callback threw, which also ends an interval. */
static bool fire(struct node *node, struct timer *timer, enum lo_rule rule)
{
    uint32_t id = timer->task.id;
    bool was_private = timer->own != NULL;
    struct lo_time start = lo_now(node->loop);
    lo_list_remove(&timer->task.link);
    if (timer->repeats && !was_private)
        start = read_clock(node, LO_FOR_INTERVAL_START);
    bool threw = node_call(node, task_call(id, LO_QUEUE_TIMERS, rule)).threw;
    timer = task_find(node, id);
    if (timer && timer->repeats && !threw)
        repeat(node, timer, start);
    else if (timer && !timer->repeats && was_private)
        clear_timer(node, timer);
    if (threw)
        node_uncaught(node, 0);
    return !threw;
}

static void wait_for(struct watcher *list, const struct timer *head)
{
    struct lo_time now = read_clock(list->node, LO_FOR_TIMER_START);
    bool overdue = lo_reached(list->node->loop, head->due, now);
    lo_timer_start(list->handle, overdue ? lo_after(now, 1) : wake_time(head));
}

/* Runs one timer of the list. After a throw, in a timer or in the drain, the walk starts again
 * with a new `now`. */
static bool walk(struct watcher *list, enum lo_rule rule)
{
    struct node *node = list->node;
    struct timer *head = lo_list_first(&list->timers);
    if (head && lo_reached(node->loop, head->due, list->now)) {
        list->walking = fire(node, head, rule);
        return list->walking || !list->owned;
    }
    if (head)
        wait_for(list, head);
    else if (!list->owned)
        close_watcher(list);
    list->walking = false;
    return !node_drain(node, LO_RULE_DRAIN_BETWEEN_TIMERS) && !list->owned;
}

static bool run_watcher(void *data)
{
    struct watcher *watcher = data;
    struct node *node = watcher->node;
    bool first = !watcher->walking, again = false;
    node->timers.now_known = true;
    if (first)
        watcher->now = read_clock(node, LO_FOR_TIMER_PASS);
    if (!first || !watcher->owner)
        again = walk(watcher, first ? LO_RULE_TIMER_DUE : LO_RULE_TIMER_LIST_FIFO);
    else if (fire(node, watcher->owner, LO_RULE_UNREF))
        node_drain(node, LO_RULE_DRAIN_BETWEEN_TIMERS);
    node->timers.now_known = false;
    node->timers.running = again && watcher->walking ? watcher : NULL;
    return again;
}

bool timers10_request(struct node *node, const struct lo_op *op)
{
    if (lo_holds(node->profile, LO_FACT_ONE_LOOP_TIMER))
        return false;
    struct timer *timer = task_find(node, op->id);
    if (op->kind == LO_OP_TIMER)
        start_timer(node, timer, op);
    else if (!timer || timer->task.queue != LO_QUEUE_TIMERS)
        return false;
    else if (op->kind == LO_OP_CLEAR)
        clear_timer(node, timer);
    else
        ref_timer(node, timer, op->a != 0);
    return true;
}

static void visit_timer(struct timer *timer, struct lo_visitor *visitor)
{
    lo_visit_task(visitor, LO_QUEUE_TIMERS, timer->task.id);
    lo_visit_word(visitor, timer->fraction);
    if (!timer->own)
        lo_visit_time(visitor, &timer->due);
}

void timers10_visit(struct node *node, struct lo_visitor *visitor)
{
    LO_EACH (watcher, watcher, &node->timers.watchers) {
        LO_EACH (task, task, &watcher->timers)
            visit_timer((struct timer *)task, visitor);
        if (watcher->owner)
            visit_timer(watcher->owner, visitor);
        lo_visit_word(visitor, UINT64_MAX);
    }
    if (node->timers.running)
        lo_visit_time(visitor, &node->timers.running->now);
}
