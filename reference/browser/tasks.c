/* The tasks that a page queues for itself, and its idle callbacks.
 * Source: HTML, "queue a task" and "run steps after a timeout"; requestIdleCallback. */
#include "browser.h"

#include <math.h>

enum {
    IDLE_MS = 50, /* The longest idle period. Waiting out one of them counts as no delay. */
    USER_MS = 50, /* Nobody clicks sooner after a page has loaded, or after the last click. */
};

static const struct {
    enum lo_queue queue;
    enum lo_rule rule;
} KINDS[] = {
    [LO_PAGE_MESSAGE] = {LO_QUEUE_MESSAGES, LO_RULE_WEB_MESSAGE},
    [LO_PAGE_PARSE] = {LO_QUEUE_DOCUMENT, LO_RULE_WEB_PARSER},
    [LO_PAGE_DEFERRED] = {LO_QUEUE_DOCUMENT, LO_RULE_WEB_DEFERRED},
    [LO_PAGE_LOAD] = {LO_QUEUE_DOCUMENT, LO_RULE_WEB_LOAD},
    [LO_PAGE_RESPONSE] = {LO_QUEUE_NETWORK, LO_RULE_WEB_NETWORK},
    [LO_PAGE_CLICK] = {LO_QUEUE_INPUT, LO_RULE_WEB_CLICK},
    [LO_PAGE_TIMEOUT] = {LO_QUEUE_TIMERS, LO_RULE_WEB_TIMER_ORDER},
};

static struct task *task_new(struct page *page, uint32_t id, enum task_timing timing, int64_t wait)
{
    struct task *task = item_new(page, &page->tasks, sizeof *task, id);
    task->timing = timing;
    task->wait = wait;
    task->due = window_after(page, wait, wait);
    return task;
}

void web_task_queue(struct page *page, const struct lo_op *op)
{
    enum lo_page_task kind = (enum lo_page_task)op->a;
    struct task *task;
    if (kind == LO_PAGE_CLICK)
        task = task_new(page, op->id, UNTIMED, USER_MS);
    else if (isinf(op->b))
        task = task_new(page, op->id, UNTIMED, 0);
    else
        task = task_new(page, op->id, kind == LO_PAGE_TIMEOUT ? TIMED : READY, (int64_t)op->b);
    task->queue = KINDS[kind].queue;
    task->rule = KINDS[kind].rule;
}

bool web_task_is_behind(const struct page *page, const struct task *task)
{
    if (task->timing == UNTIMED)
        return false;
    /* From the task backwards, so that in a long queue of messages the first test settles it. */
    for (const struct lo_link *link = task->item.link.prev; link != &page->tasks;
         link = link->prev) {
        const struct task *earlier = (const struct task *)link;
        if (earlier->queue == task->queue && earlier->timing != UNTIMED &&
            earlier->wait <= task->wait)
            return true;
    }
    return false;
}

void web_task_cancel(struct page *page, uint32_t id)
{
    struct lo_link *lists[] = {&page->tasks, &page->frame, &page->next_frame, &page->idle,
                               &page->next_idle};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
        item_delete(page, item_find(lists[i], id));
}

/* The `a` of an idle callback's TASK says whether it timed out. */
void web_task_run(struct page *page, struct task *task)
{
    struct lo_call call = page_task(task->item.id, task->queue, task->rule);
    call.a = task->queue == LO_QUEUE_IDLE;
    web_task_cancel(page, call.id);
    page_callback(page, call);
}

void web_idle_request(struct page *page, const struct lo_op *op)
{
    if (lo_list_empty(&page->idle) && lo_list_empty(&page->next_idle))
        page->idle_due = window_after(page, 0, IDLE_MS);
    item_new(page, &page->next_idle, sizeof(struct item), op->id);
    if (op->a > 0) {
        struct task *timeout = task_new(page, op->id, TIMED, (int64_t)op->a);
        timeout->queue = LO_QUEUE_IDLE;
        timeout->rule = LO_RULE_WEB_IDLE;
    }
}

void web_idle_run(struct page *page)
{
    if (lo_list_empty(&page->idle))
        lo_list_take(&page->idle, &page->next_idle);
    const struct item *callback = lo_list_first(&page->idle);
    struct lo_call call = page_task(callback->id, LO_QUEUE_IDLE, LO_RULE_WEB_IDLE);
    web_task_cancel(page, call.id);
    page_callback(page, call);
    /* The callback may have used up the period, so the next one may have to wait for another. */
    page->idle_due = window_after(page, 0, IDLE_MS);
}

void web_tasks_visit(struct page *page, struct lo_visitor *visitor)
{
    EACH_ITEM (task, task, &page->tasks) {
        if (task->queue == LO_QUEUE_IDLE) /* Its callback is listed below. */
            lo_visit_word(visitor, task->item.id);
        else
            lo_visit_task(visitor, task->queue, task->item.id);
        lo_visit_word(visitor, (uint64_t)task->wait);
        lo_visit_word(visitor, task->timing);
        if (task->timing == TIMED)
            window_visit(page, &task->due, visitor);
        else if (task->wait > 0)
            lo_visit_time(visitor, &task->due.earliest);
    }
    lo_visit_word(visitor, UINT64_MAX);
    items_visit(&page->idle, LO_QUEUE_IDLE, visitor);
    items_visit(&page->next_idle, LO_QUEUE_IDLE, visitor);
    if (!lo_list_empty(&page->idle) || !lo_list_empty(&page->next_idle))
        window_visit(page, &page->idle_due, visitor);
}
