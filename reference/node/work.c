/* Calls that use the thread pool. One call is a chain of jobs, each submitted by the callback of
 * the one before. The program sees only the end, so the ways in which chains interleave do not
 * multiply its histories. */
#include "node.h"

enum { MOST_WORKERS = 1024 };

struct request {
    struct task task;
    struct node *node;
    enum lo_work_kind kind;
    uint32_t jobs_left;
    bool chained;
};

static bool job_done(void *data)
{
    struct request *request = data;
    struct node *node = request->node;
    uint32_t id = request->task.id;
    if (--request->jobs_left > 0) {
        lo_work(node->loop, request->kind, id, job_done, request);
        node_drain(node, LO_RULE_DRAIN_AFTER_IO);
        timers_commit(node);
        return false;
    }
    enum lo_rule rule = request->chained              ? LO_RULE_POOL_TRIPS
                        : node->immediates.referenced ? LO_RULE_POLL_BEFORE_CHECK
                                                      : LO_RULE_POOL_COMPLETION;
    task_delete(node, &request->task);
    node_callback(node, task_call(id, LO_QUEUE_POOL, rule));
    return false;
}

/* Node's own builds keep the ring off. */
static bool may_use_ring(const struct lo_profile *profile)
{
    return lo_holds(profile, LO_FACT_HAS_RING) && !lo_holds(profile, LO_FACT_RING_IS_OPT_IN) &&
           !profile->official;
}

/* A file call that may not take a worker is modelled only while no job could be waiting for one. */
static void refuse_crowded_ring(struct node *node)
{
    int count = 0;
    bool files = false;
    LO_EACH (task, task, &node->requests) {
        count++;
        files |= ((struct request *)task)->kind == LO_WORK_FILE;
    }
    if (files && count > node->workers)
        node_undecided(node, "a full pool is not modelled where libuv may use io_uring for files");
}

void work_size_pool(struct node *node, double workers)
{
    /* libuv reads the number as unsigned, so a negative one is too large. */
    int size = workers < 0 || workers > (double)MOST_WORKERS ? MOST_WORKERS
               : workers >= 1                                ? (int)workers
                                                             : 1;
    node->workers = node->pool_started ? node->workers : size;
    lo_pool_size(node->loop, size);
}

/* The links of several chains interleave in a great many ways, which no callback can see. */
static void add_link(struct node *node, struct request *request)
{
    request->jobs_left++;
    request->chained = true;
    const struct request *before = (struct request *)request->task.link.prev;
    if (&before->task.link != &node->requests && before->chained && lo_skip_links(node->loop))
        LO_EACH (task, task, &node->requests)
            ((struct request *)task)->jobs_left = 1;
}

void work_start(struct node *node, const struct lo_op *op)
{
    static const enum lo_work_kind kinds[] = {
        [LO_JOB_FILE] = LO_WORK_FILE, [LO_JOB_CPU] = LO_WORK_CPU, [LO_JOB_LOOKUP] = LO_WORK_LOOKUP};
    struct request *request = task_find(node, op->id);
    if (request) {
        add_link(node, request);
        return;
    }
    request = task_new(node, sizeof *request, LO_QUEUE_POOL, op->id);
    request->node = node;
    request->kind = kinds[(int)op->a];
    request->jobs_left = 1;
    lo_list_append(&node->requests, &request->task.link);
    node->pool_started = true;
    if (may_use_ring(node->profile))
        refuse_crowded_ring(node);
    lo_work(node->loop, request->kind, op->id, job_done, request);
}

void work_suppose(struct node *node, const struct lo_op *op)
{
    enum lo_possibility possibility = lo_suppose(node->loop, op->id, (enum lo_progress)op->a);
    if (possibility == LO_NOT_KNOWN)
        node_undecided(node, "a synchronous file call that overlaps a queued one is not modelled");
    if (possibility == LO_IMPOSSIBLE)
        node->program->request(node->program->self, &(struct lo_op){.kind = LO_OP_IMPOSSIBLE});
}

/* The order of the requests means nothing, so their hashes are added up. */
void work_visit(struct node *node, struct lo_visitor *visitor)
{
    uint64_t outer = visitor->hash, sum = 0;
    LO_EACH (task, task, &node->requests) {
        visitor->hash = ((struct request *)task)->jobs_left * 4U + ((struct request *)task)->kind;
        lo_visit_word(visitor, 0);
        lo_visit_task(visitor, LO_QUEUE_POOL, task->id);
        sum += visitor->hash;
    }
    visitor->hash = outer;
    lo_visit_word(visitor, sum);
}
