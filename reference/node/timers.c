/* Timers since Node 11: one list per delay, and one loop timer for all of them.
 * Source: lib/internal/timers.js, and RunTimers in src/env.cc.
 *
 * Node keeps its lists in a heap and compares deadlines as it inserts. Here no two times are
 * compared until the answer is needed, because in the model each comparison may split the search.
 * Unless they were made in order, finding the earliest list means looking at all of them. */
#include "node.h"

#include <string.h>

struct timer_list {
    struct task task; /* So that the index finds it, under an id that no callback has. */
    struct lo_link timers;
    int32_t delay;
    struct lo_time key;
};

struct timer {
    struct task task; /* Linked into no list while its callback runs. */
    int32_t delay;
    bool repeats;
    enum lo_rule queued_by;
    struct lo_time start;
};

static uint32_t list_id(int32_t delay)
{
    return LO_FIRST_FOREIGN_ID + (uint32_t)delay;
}

/* The list that a pass is walking stays allocated until the pass leaves it. */
static void delete_list(struct node *node, struct timer_list *list)
{
    task_forget(node, &list->task);
    node->timers.list_count--;
    if (list != node->timers.walking)
        lo_free(node->loop, list);
}

static void leave_list(struct node *node)
{
    struct timer_list *list = node->timers.walking;
    if (list && lo_list_empty(&list->task.link))
        lo_free(node->loop, list);
    node->timers.walking = NULL;
}

static void add_deadline(struct node *node, struct lo_time deadline)
{
    struct timers *timers = &node->timers;
    if (timers->deadline_count == timers->deadline_room) {
        struct lo_time *old = timers->deadlines;
        timers->deadline_room = 2 * timers->deadline_room + 2;
        timers->deadlines = lo_alloc(node->loop, timers->deadline_room * sizeof *old);
        if (old)
            memcpy(timers->deadlines, old, timers->deadline_count * sizeof *old);
        lo_free(node->loop, old);
    }
    timers->deadlines[timers->deadline_count++] = deadline;
}

static void forget_deadlines(struct timers *timers)
{
    timers->deadline_count = 0;
    timers->armed = false;
}

/* A new list moves the loop's timer only forward, and deleting a list never moves it back. */
void timers_commit(struct node *node)
{
    struct timers *timers = &node->timers;
    timers->now_known = false;
    if (timers->deadline_count == (size_t)timers->armed)
        return;
    size_t first = lo_earliest(node->loop, timers->deadlines, timers->deadline_count);
    if (first > 0 || !timers->armed)
        lo_timer_start(timers->handle, timers->deadlines[first]);
    timers->deadlines[0] = timers->deadlines[first];
    timers->deadline_count = 1;
    timers->armed = true;
}

static void set_key(struct node *node, struct timer_list *list, struct lo_time key)
{
    struct timers *timers = &node->timers;
    lo_list_append(&timers->lists, &list->task.link);
    list->key = key;
    const struct timer_list *before = (struct timer_list *)list->task.link.prev;
    timers->ordered = timers->list_count == 1 ||
                      (timers->ordered && lo_surely_before(node->loop, before->key, key));
}

static void insert(struct node *node, struct timer *timer, struct lo_time start)
{
    struct timers *timers = &node->timers;
    struct timer_list *list = task_find(node, list_id(timer->delay));
    if (!list) {
        list = task_new(node, sizeof *list, LO_QUEUE_COUNT, list_id(timer->delay));
        lo_list_init(&list->timers);
        list->delay = timer->delay;
        timers->list_count++;
        set_key(node, list, lo_after(start, timer->delay));
        add_deadline(node, list->key);
    }
    timer->start = start;
    lo_list_append(&list->timers, &timer->task.link);
}

void timer_ref(struct node *node, struct task *task, bool referenced)
{
    node->timers.referenced += (size_t)referenced - (size_t)task->referenced;
    task->referenced = referenced;
    lo_ref(node->timers.handle, node->timers.referenced > 0);
}

void timer_start(struct node *node, const struct lo_op *op)
{
    struct timer *timer = task_find(node, op->id);
    if (timer) {
        timer->queued_by = LO_RULE_TIMER_REFRESH;
    } else {
        bool in_range = op->a >= 1 && op->a <= INT32_MAX;
        timer = task_new(node, sizeof *timer, LO_QUEUE_TIMERS, op->id);
        timer->delay = in_range ? (int32_t)op->a : 1;
        timer->repeats = (int)op->b & LO_TIMER_REPEAT;
        timer->queued_by = LO_RULE_TIMER_DUE;
        timer_ref(node, &timer->task, !((int)op->b & LO_TIMER_UNREF));
    }
    insert(node, timer, lo_update_time(node->loop, LO_FOR_TIMER_START));
}

static void retire(struct node *node, struct timer *timer)
{
    if (node->timers.picked == timer)
        node->timers.picked = NULL;
    timer_ref(node, &timer->task, false);
    task_delete(node, &timer->task);
}

/* An unreferenced timer leaves its list behind, key and all, even when that is empty. */
void timer_clear(struct node *node, struct task *task)
{
    struct timer *timer = (struct timer *)task;
    struct timer_list *list = task->referenced ? task_find(node, list_id(timer->delay)) : NULL;
    retire(node, timer);
    if (list && lo_list_empty(&list->timers))
        delete_list(node, list);
}

static struct timer_list *earliest_list(struct node *node)
{
    struct timers *timers = &node->timers;
    if (timers->ordered || timers->list_count < 2)
        return lo_list_first(&timers->lists);
    struct lo_time *keys = lo_alloc(node->loop, timers->list_count * sizeof *keys);
    size_t count = 0;
    LO_EACH (task, list, &timers->lists)
        keys[count++] = ((struct timer_list *)list)->key;
    struct lo_link *link = timers->lists.next;
    for (size_t skip = lo_earliest(node->loop, keys, count); skip > 0; skip--)
        link = link->next;
    lo_free(node->loop, keys);
    return (struct timer_list *)link;
}

/* A pass starts over, with the same `now`, after every handled throw. */
static void restart_pass(struct node *node, bool threw)
{
    timers_commit(node);
    forget_deadlines(&node->timers);
    leave_list(node);
    node->timers.ran_list = false;
    node->timers.threw = threw;
}

static void end_pass(struct node *node, const struct timer_list *next)
{
    struct timers *timers = &node->timers;
    if (next) {
        struct lo_time soonest = lo_after(lo_now(node->loop), 1);
        lo_timer_start(timers->handle, lo_later(node->loop, next->key, soonest));
        forget_deadlines(timers);
        add_deadline(node, next->key);
        timers->armed = true;
    }
    timers->passing = false;
    node_drain(node, LO_RULE_DRAIN_BETWEEN_TIMERS);
    timers_commit(node);
}

/* Drains, unless this is the first of its kind in the pass. False if that restarted the pass. */
static bool drain_between(struct node *node, bool *ran_one)
{
    if (*ran_one && !node_drain(node, LO_RULE_DRAIN_BETWEEN_TIMERS)) {
        restart_pass(node, true);
        return false;
    }
    *ran_one = true;
    return true;
}

/* The rule that says most about why the timer runs now. */
static enum lo_rule rule_for(const struct node *node, const struct timer *timer)
{
    const struct timers *timers = &node->timers;
    if (timers->threw)
        return LO_RULE_THROW_IN_TIMER;
    if (timer->queued_by != LO_RULE_TIMER_DUE)
        return timer->queued_by;
    if (!timer->task.referenced)
        return LO_RULE_UNREF;
    if (timers->ran_timer || timer->task.link.next != &timers->walking->timers)
        return LO_RULE_TIMER_LIST_FIFO;
    if (timers->list_count > 1)
        return LO_RULE_TIMER_EARLIEST_LIST;
    if (node->immediates.referenced && !node->immediates.checked)
        return LO_RULE_ENTRY_TIMERS;
    return LO_RULE_TIMER_DUE;
}

static void fire(struct node *node, struct timer *timer, enum lo_rule rule)
{
    uint32_t id = timer->task.id;
    struct lo_time start = timer->start;
    lo_list_remove(&timer->task.link);
    if (timer->repeats)
        start = lo_update_time(node->loop, LO_FOR_INTERVAL_START);
    bool threw = node_call(node, task_call(id, LO_QUEUE_TIMERS, rule)).threw;
    node->timers.threw = false;
    timer = task_find(node, id);
    if (timer && timer->repeats) {
        timer->queued_by = LO_RULE_INTERVAL_REPEATS;
        insert(node, timer, start);
    } else if (timer && lo_list_empty(&timer->task.link)) {
        retire(node, timer);
    }
    if (threw) {
        node_uncaught(node, 0);
        restart_pass(node, true);
    }
}

/* If nothing could run before a later pass, it does not matter in which pass the next timer runs.
 * Nor does a drain that comes first either way, and changes nothing here. */
static bool skips_wait(struct node *node, bool drains_first, struct lo_time *stale)
{
    return node->timers.referenced &&
           (!node_has_work(node) || (drains_first && node_has_only_idle_work(node))) &&
           lo_list_empty(&node->immediates.waiting) && lo_skip_wait(node->loop, stale);
}

/* The list's key has been reached, and often that settles it. */
static bool is_due(struct node *node, struct timer_list *list, const struct timer *timer)
{
    struct lo_time due = lo_after(timer->start, list->delay);
    return lo_surely_before(node->loop, due, list->key) ||
           (node->timers.list_count == 1 && skips_wait(node, node->timers.ran_timer, &list->key)) ||
           lo_reached(node->loop, due, node->timers.now);
}

/* Runs the head of the list being walked, or leaves the list. False if that ended the pass. */
static bool walk_list(struct node *node)
{
    struct timers *timers = &node->timers;
    struct timer_list *list = timers->walking;
    struct timer *timer = lo_list_first(&list->timers);
    if (!timer) {
        if (!lo_list_empty(&list->task.link))
            delete_list(node, list);
        leave_list(node);
    } else if (!is_due(node, list, timer)) {
        set_key(node, list, lo_after(timer->start, list->delay));
        leave_list(node);
        if (timers->list_count == 1)
            end_pass(node, list);
    } else {
        timers->picked = timer;
        enum lo_rule rule = rule_for(node, timer);
        if (drain_between(node, &timers->ran_timer) && timers->picked)
            fire(node, timer, rule);
    }
    return timers->passing;
}

static bool run_pass(void *data)
{
    struct node *node = data;
    struct timers *timers = &node->timers;
    if (!timers->passing) {
        timers->passing = true;
        timers->now = lo_update_time(node->loop, LO_FOR_TIMER_PASS);
        restart_pass(node, false);
    }
    if (!timers->walking) {
        struct timer_list *list = earliest_list(node);
        if (!list || !(skips_wait(node, timers->ran_list, NULL) ||
                       lo_reached(node->loop, list->key, timers->now))) {
            end_pass(node, list);
            return false;
        }
        timers->walking = list;
        timers->ran_timer = false;
        if (!drain_between(node, &timers->ran_list))
            return true;
    }
    return walk_list(node);
}

void timers_init(struct node *node)
{
    lo_list_init(&node->timers.lists);
    lo_list_init(&node->timers.watchers);
    node->timers.handle = lo_open(node->loop, LO_TIMER, 0, run_pass, node);
}

void timers_visit(struct node *node, struct lo_visitor *visitor)
{
    struct timers *timers = &node->timers;
    lo_visit_word(visitor, timers->deadline_count * 2 + timers->armed);
    for (size_t i = 0; i < timers->deadline_count; i++)
        lo_visit_time(visitor, &timers->deadlines[i]);
    LO_EACH (task, entry, &timers->lists) {
        struct timer_list *list = (struct timer_list *)entry;
        lo_visit_word(visitor, (uint64_t)list->delay * 2 + (list == timers->walking));
        lo_visit_time(visitor, &list->key);
        LO_EACH (task, task, &list->timers) {
            lo_visit_task(visitor, LO_QUEUE_TIMERS, task->id);
            lo_visit_word(visitor, task->referenced * 2U + ((struct timer *)task)->repeats);
            lo_visit_time(visitor, &((struct timer *)task)->start);
        }
    }
    if (timers->passing) {
        lo_visit_word(visitor, 1U + 2U * timers->ran_list +
                                   (timers->walking ? 4U + 8U * timers->ran_timer : 0));
        lo_visit_time(visitor, &timers->now);
    }
}
