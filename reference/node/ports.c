/* Message ports. Each is a wake-up handle with a count of waiting messages; the payloads stay with
 * the program. Source: MessagePort in src/node_messaging.cc. */
#include "node.h"

#include <assert.h>

enum { LEAST_BATCH = 1000 };

struct port {
    struct task task;
    struct node *node;
    struct lo_handle *handle;
    struct port *peer; /* Null once either has reported its close. */
    uint32_t waiting;
    uint32_t batch_left; /* Counts down from one more than the batch; 0 between batches. */
    bool started, closing;
};

static void wake(struct port *port)
{
    if (!port->closing)
        lo_wake(port->handle);
}

/* The peer learns of the close by a last message, behind all that it has waiting. */
static bool report_close(void *data)
{
    struct port *port = data;
    struct node *node = port->node;
    struct lo_call call = task_call(port->task.id, LO_QUEUE_CLOSING,
                                    port->peer ? LO_RULE_CLOSE_AFTER_CHECK : LO_RULE_PORT_CLOSE);
    call.a = LO_PORT_CLOSED;
    struct port *peer = port->peer; /* A port that broadcasts is its own. */
    if (peer) {
        peer->peer = NULL;
        wake(peer);
    }
    task_delete(node, &port->task);
    node_callback(node, call);
    return false;
}

static void close_port(struct port *port)
{
    if (!port->closing)
        lo_close(port->handle, report_close);
    port->closing = true;
}

/* False if the listener or its drain threw, which ends the batch. */
static bool deliver(struct port *port, enum lo_rule rule)
{
    struct node *node = port->node;
    port->waiting--;
    bool fine = node_run(node, task_call(port->task.id, LO_QUEUE_MESSAGES, rule)) &&
                node_drain(node, LO_RULE_DRAIN_AFTER_IO);
    timers_commit(node);
    return fine;
}

/* One message a slice. A port that closes meanwhile still finishes its batch. */
static bool serve(void *data)
{
    struct port *port = data;
    bool first = port->batch_left == 0;
    if (first)
        port->batch_left = 1 + (port->waiting > LEAST_BATCH ? port->waiting : LEAST_BATCH);
    if (--port->batch_left == 0) {
        wake(port);
    } else if (port->waiting > 0 && port->started) {
        if (deliver(port, first ? LO_RULE_PORT_ORDER : LO_RULE_PORT_BATCH))
            return true;
        wake(port);
    } else if (port->waiting == 0 && !port->peer) {
        close_port(port);
    }
    port->batch_left = 0;
    return false;
}

static struct port *open_port(struct node *node, uint32_t id)
{
    struct port *port = task_new(node, sizeof *port, LO_QUEUE_MESSAGES, id);
    port->node = node;
    port->handle = lo_open(node->loop, LO_WAKEUP, id, serve, port);
    lo_ref(port->handle, false);
    lo_list_append(&node->ports, &port->task.link);
    return port;
}

void channel_open(struct node *node, const struct lo_op *op)
{
    struct port *first = open_port(node, op->id);
    first->peer = op->a == op->id ? first : open_port(node, (uint32_t)op->a);
    first->peer->peer = first;
}

void port_request(struct task *task, const struct lo_op *op)
{
    struct port *port = (struct port *)task;
    if (op->kind == LO_OP_POST && port->peer) {
        port->peer->waiting++;
        wake(port->peer);
    } else if (op->kind == LO_OP_TAKE) {
        assert(port->waiting > 0);
        port->waiting--;
    } else if (op->kind == LO_OP_LISTEN) {
        port->started = op->a != 0;
        if (port->started && (port->waiting > 0 || !port->peer))
            wake(port);
    } else if (op->kind == LO_OP_REF && !port->closing) {
        lo_ref(port->handle, op->a != 0);
    } else if (op->kind == LO_OP_CLOSE_PORT) {
        close_port(port);
    }
}

void ports_visit(struct node *node, struct lo_visitor *visitor)
{
    LO_EACH (task, task, &node->ports) {
        const struct port *port = (struct port *)task;
        if (port->waiting > 0 || port->closing)
            lo_visit_task(visitor, port->closing ? LO_QUEUE_CLOSING : LO_QUEUE_MESSAGES, task->id);
        lo_visit_word(visitor, (uint64_t)port->waiting << 32 | port->batch_left);
        lo_visit_word(visitor,
                      (uint64_t)task->id << 2 | (uint64_t)port->started << 1 | !port->peer);
    }
}
