/* The drain: ticks, microtasks and reports of rejections, until none is left.
 * Source: lib/internal/process/task_queues.js and promises.js. */
#include "node.h"

struct rejection {
    struct task task;
    bool in_batch;
};

static uint32_t take_first(struct node *node, struct lo_link *tasks)
{
    struct task *task = lo_list_first(tasks);
    uint32_t id = task->id;
    task_delete(node, task);
    return id;
}

void rejection_add(struct node *node, uint32_t id)
{
    lo_list_append(&node->rejections.unreported,
                   task_new(node, sizeof(struct rejection), LO_QUEUE_REJECTIONS, id));
}

void rejection_handle(struct node *node, uint32_t id)
{
    struct rejection *rejection = task_find(node, id);
    if (!rejection) { /* It has been reported. */
        rejection = task_new(node, sizeof *rejection, LO_QUEUE_REJECTIONS, id);
        lo_list_append(&node->rejections.handled, &rejection->task.link);
    } else if (!rejection->in_batch || !node_fact(node, LO_FACT_REPORTS_HANDLED)) {
        task_delete(node, &rejection->task);
    }
}

static struct lo_call report(enum lo_call_kind kind, uint32_t id, enum lo_rule rule)
{
    return (struct lo_call){.kind = kind, .id = id, .queue = LO_QUEUE_REJECTIONS, .rule = rule};
}

/* A listener threw. Newer Nodes had taken the batch away and lose the rest; older ones keep it. */
static void abandon_batch(struct node *node)
{
    struct rejections *rejections = &node->rejections;
    if (node_fact(node, LO_FACT_REPORTS_HANDLED)) {
        lo_list_take(&rejections->lost, &rejections->batch);
    } else {
        lo_list_take(&rejections->batch, &rejections->unreported);
        lo_list_take(&rejections->unreported, &rejections->batch);
    }
}

static bool report_late_handlers(struct node *node)
{
    struct rejections *rejections = &node->rejections;
    while (!lo_list_empty(&rejections->handled)) {
        uint32_t id = take_first(node, &rejections->handled);
        if (!node_run(node, report(LO_CALL_HANDLED, id, LO_RULE_REJECTION_HANDLED)))
            return false;
    }
    return true;
}

static bool report_rejections(struct node *node)
{
    struct rejections *rejections = &node->rejections;
    lo_list_take(&rejections->batch, &rejections->unreported);
    LO_EACH (task, task, &rejections->batch)
        ((struct rejection *)task)->in_batch = true;
    while (!lo_list_empty(&rejections->batch)) {
        uint32_t id = take_first(node, &rejections->batch);
        struct lo_result result =
            node_call(node, report(LO_CALL_UNHANDLED, id, LO_RULE_REJECTION_AFTER_DRAIN));
        if (result.threw) {
            abandon_batch(node);
            node_uncaught(node, 0);
            return false;
        }
        if (result.unheard)
            node_uncaught(node, id);
    }
    return true;
}

static bool run_ticks(struct node *node, enum lo_rule why)
{
    for (; !lo_list_empty(&node->ticks); why = LO_RULE_TICK_FIFO) {
        enum lo_rule rule = node->microtasks ? LO_RULE_TICK_FIRST : why;
        if (!node_run(node, task_call(take_first(node, &node->ticks), LO_QUEUE_TICKS, rule)))
            return false;
    }
    return true;
}

/* A microtask that throws is reported, and the rest go on. */
static void run_microtasks(struct node *node, enum lo_rule why)
{
    struct lo_call call = {.kind = LO_CALL_MICROTASKS, .queue = LO_QUEUE_MICROTASKS, .rule = why};
    while (node->microtasks)
        node_run(node, call);
}

bool node_has_work(const struct node *node)
{
    return node->microtasks || !lo_list_empty(&node->ticks) ||
           !lo_list_empty(&node->rejections.unreported) ||
           !lo_list_empty(&node->rejections.handled);
}

bool node_has_only_idle_work(const struct node *node)
{
    const struct task *tick = lo_list_first(&node->ticks);
    struct lo_call call = tick ? task_call(tick->id, LO_QUEUE_TICKS, LO_RULE_TICK_FIFO)
                               : (struct lo_call){.kind = LO_CALL_MICROTASKS};
    return node->program->is_idle && (!tick || tick->link.next == &node->ticks) &&
           lo_list_empty(&node->rejections.unreported) &&
           lo_list_empty(&node->rejections.handled) &&
           node->program->is_idle(node->program->self, &call);
}

bool node_drain(struct node *node, enum lo_rule why)
{
    for (;; why = LO_RULE_DRAIN_REPEATS) {
        if (!run_ticks(node, why))
            return false;
        run_microtasks(node, why);
        if (!lo_list_empty(&node->ticks))
            continue;
        if (lo_list_empty(&node->rejections.unreported) && lo_list_empty(&node->rejections.handled))
            return true;
        if (!report_late_handlers(node))
            return false;
        if (lo_list_empty(&node->rejections.unreported) && node_has_work(node) &&
            !node_fact(node, LO_FACT_DRAIN_AFTER_HANDLED))
            return true;
        if (!report_rejections(node))
            return false;
    }
}
