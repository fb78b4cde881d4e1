/* Listeners for signals. Source: src/signal_wrap.cc and lib/internal/process/signal.js. */
#include "loop/signals.h"
#include "node.h"

#include <assert.h>

struct catcher {
    struct task task;
    struct node *node;
    struct lo_handle *handle;
    uint32_t waiting;
};

static bool deliver(void *data)
{
    struct catcher *catcher = data;
    catcher->waiting -= catcher->waiting > 0; /* On a real loop, anyone may have sent it. */
    node_callback(catcher->node,
                  task_call(catcher->task.id, LO_QUEUE_SIGNALS, LO_RULE_SIGNAL_LAST));
    return false;
}

static void start_catching(struct node *node, const struct lo_op *op)
{
    if (!lo_signals())
        node_undecided(node, "this loop has no signals");
    struct catcher *catcher = task_new(node, sizeof *catcher, LO_QUEUE_SIGNALS, op->id);
    catcher->node = node;
    catcher->handle = lo_signals()->open(node->loop, (int)op->a, deliver, catcher);
    lo_ref(catcher->handle, false);
    lo_list_append(&node->catchers, &catcher->task.link);
}

void signal_request(struct node *node, const struct lo_op *op)
{
    struct catcher *catcher = task_find(node, op->id);
    assert((op->kind == LO_OP_CATCH) == (catcher == NULL));
    if (!catcher) {
        start_catching(node, op);
    } else if (op->kind == LO_OP_RAISE) {
        catcher->waiting++;
        lo_signals()->raise(catcher->handle);
    } else {
        lo_close(catcher->handle, NULL);
        task_delete(node, &catcher->task);
    }
}

void catchers_visit(struct node *node, struct lo_visitor *visitor)
{
    LO_EACH (task, task, &node->catchers)
        if (((struct catcher *)task)->waiting > 0)
            lo_visit_task(visitor, LO_QUEUE_SIGNALS, task->id);
}
