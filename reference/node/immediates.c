/* Immediates. Source: processImmediate in lib/internal/timers.js, CheckImmediate in src/env.cc. */
#include "node.h"

void immediate_ref(struct node *node, struct task *task, bool referenced)
{
    struct immediates *immediates = &node->immediates;
    immediates->referenced += (size_t)referenced - (size_t)task->referenced;
    task->referenced = referenced;
    if (immediates->referenced)
        lo_start(immediates->idle);
    else
        lo_stop(immediates->idle);
}

void immediate_add(struct node *node, uint32_t id)
{
    struct task *task = task_new(node, sizeof *task, LO_QUEUE_IMMEDIATES, id);
    lo_list_append(&node->immediates.waiting, &task->link);
    immediate_ref(node, task, true);
}

void immediate_clear(struct node *node, struct task *task)
{
    if (lo_list_first(&node->immediates.batch) == task)
        node->immediates.head_cleared = true;
    immediate_ref(node, task, false);
    task_delete(node, task);
}

/* Runs the batch, or a new one if none is left. False if a handled throw interrupted it. */
static bool run_batch(struct node *node, enum lo_rule rule)
{
    struct immediates *immediates = &node->immediates;
    if (lo_list_empty(&immediates->batch))
        lo_list_take(&immediates->batch, &immediates->waiting);
    for (struct task *task; (task = lo_list_first(&immediates->batch));) {
        uint32_t id = task->id;
        immediate_clear(node, task);
        bool threw = node_call(node, task_call(id, LO_QUEUE_IMMEDIATES, rule)).threw;
        immediates->head_cleared = false;
        if (threw) {
            node_uncaught(node, 0);
            return false;
        }
        if (!lo_list_empty(&immediates->batch) && node_fact(node, LO_FACT_DRAIN_BETWEEN) &&
            !node_drain(node, LO_RULE_DRAIN_BETWEEN_IMMEDIATES))
            return false;
        rule = LO_RULE_IMMEDIATE_FIFO;
    }
    return true;
}

/* Work is left for this drain only by a throw. One version does it in some runs and not others. */
static void drain_before_check(struct node *node)
{
    unsigned possible = node->profile->facts[LO_FACT_DRAIN_BEFORE_CHECK];
    if (node_has_work(node) && possible & LO_MAY_BE_TRUE &&
        (possible == LO_MAY_BE_TRUE || lo_choose(node->loop, 2)))
        node_drain(node, LO_RULE_THROW_IN_TICK);
}

static bool check(void *data)
{
    struct node *node = data;
    struct immediates *immediates = &node->immediates;
    immediates->checked = true;
    drain_before_check(node);
    if (!lo_list_empty(&immediates->waiting)) {
        enum lo_rule rule =
            node->timers.list_count ? LO_RULE_CHECK_BEFORE_TIMERS : LO_RULE_IMMEDIATE_FIFO;
        bool finished;
        while (!(finished = run_batch(node, rule))) {
            if (immediates->head_cleared)
                node_undecided(node, "clearing the next immediate while a throw is handled "
                                     "breaks Node's own queue, which is not modelled");
            /* Node 10 comes back only for the rest of the batch. */
            if (lo_list_empty(&immediates->batch) && !node_fact(node, LO_FACT_DRAIN_BETWEEN))
                break;
            rule = LO_RULE_THROW_IN_IMMEDIATE;
        }
        if (finished)
            node_drain(node, LO_RULE_DRAIN_BETWEEN_IMMEDIATES);
    }
    timers_commit(node);
    return false;
}

void immediates_init(struct node *node)
{
    struct immediates *immediates = &node->immediates;
    lo_list_init(&immediates->waiting);
    lo_list_init(&immediates->batch);
    immediates->idle = lo_open(node->loop, LO_IDLE, 0, NULL, NULL);
    immediates->check = lo_open(node->loop, LO_CHECK, 0, check, node);
    lo_ref(immediates->check, false);
    lo_start(immediates->check);
}
