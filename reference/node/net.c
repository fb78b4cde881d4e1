/* Node's TCP and UDP handles: each event of a socket is a native callback.
 * Source: src/stream_base.cc, src/connection_wrap.cc and src/handle_wrap.cc. */
#include "loop/sockets.h"
#include "node.h"

struct socket {
    struct task task;
    struct node *node;
    struct lo_handle *handle;
    bool sending; /* A shutdown or a queued send has not been reported. */
    bool again;   /* The running event has more callbacks to make. */
    bool closing, silent_close;
};

static void report(struct socket *socket, enum lo_socket_event event, size_t size,
                   enum lo_queue queue, enum lo_rule rule)
{
    struct lo_call call = task_call(socket->task.id, queue, rule);
    call.a = (int32_t)event;
    call.b = (int32_t)size;
    do {
        socket->again = false;
        call.b = !node_callback(socket->node, call);
        call.a = LO_SOCKET_AGAIN;
    } while (socket->again);
}

static void on_event(void *data, enum lo_socket_event event, size_t size)
{
    struct socket *socket = data;
    bool sent = event == LO_SOCKET_SENT;
    socket->sending &= !sent;
    report(socket, event, size, LO_QUEUE_SOCKETS,
           sent ? LO_RULE_PENDING_AFTER_POLL : LO_RULE_SOCKET_POLL);
}

static bool another_is_closing(const struct socket *socket)
{
    LO_EACH (task, task, &socket->node->sockets) {
        const struct socket *other = (const struct socket *)task;
        if (other != socket && other->closing && !other->silent_close)
            return true;
    }
    return false;
}

/* A cancelled shutdown is reported just before the close. Servers and datagram sockets have
 * reported theirs from a tick already. */
static bool on_closed(void *data)
{
    struct socket *socket = data;
    enum lo_rule rule = another_is_closing(socket) ? LO_RULE_CLOSE_LIFO : LO_RULE_CLOSE_AFTER_CHECK;
    if (socket->sending)
        report(socket, LO_SOCKET_SENT, 0, LO_QUEUE_CLOSING, rule);
    struct socket closed = *socket; /* The program may use its id again. */
    task_delete(socket->node, &socket->task);
    if (!closed.silent_close)
        report(&closed, LO_SOCKET_CLOSED, 0, LO_QUEUE_CLOSING, rule);
    return false;
}

static void socket_open(struct node *node, uint32_t id, bool datagram)
{
    struct socket *socket = task_new(node, sizeof *socket, LO_QUEUE_SOCKETS, id);
    socket->node = node;
    socket->silent_close = datagram;
    socket->handle = lo_sockets()->open(node->loop, datagram, id, on_event, socket);
    /* By id, so that the list does not record which came first. */
    struct lo_link *next = node->sockets.next;
    while (next != &node->sockets && ((struct task *)next)->id < id)
        next = next->next;
    lo_list_append(next, &socket->task.link);
}

static struct lo_handle *handle_of(struct node *node, double id)
{
    struct socket *socket = task_find(node, (uint32_t)id);
    return socket ? socket->handle : NULL;
}

void socket_request(struct node *node, const struct lo_op *op)
{
    const struct lo_sockets *sockets = lo_sockets();
    if (!sockets) {
        node_undecided(node, "sockets are not modelled on this loop");
        return;
    }
    struct socket *socket = task_find(node, op->id);
    enum lo_socket_action action = (enum lo_socket_action)op->a;
    switch (action) {
    case LO_ACTION_OPEN:
        socket_open(node, op->id, op->b != 0);
        break;
    case LO_ACTION_LISTEN:
        socket->silent_close = true;
        sockets->listen(socket->handle);
        break;
    case LO_ACTION_CONNECT:
        sockets->connect(socket->handle, handle_of(node, op->b));
        break;
    case LO_ACTION_ACCEPT:
        sockets->accept(socket->handle, handle_of(node, op->b));
        break;
    case LO_ACTION_READ:
        sockets->read(socket->handle, op->b != 0);
        break;
    case LO_ACTION_WRITE:
        sockets->write(socket->handle, (size_t)op->b);
        break;
    case LO_ACTION_SEND:
    case LO_ACTION_QUEUE:
        socket->sending = action == LO_ACTION_QUEUE;
        sockets->send(socket->handle, handle_of(node, op->b), socket->sending);
        break;
    case LO_ACTION_SHUTDOWN:
        socket->sending = true;
        sockets->shutdown(socket->handle);
        break;
    case LO_ACTION_AGAIN:
        socket->again = true;
        break;
    case LO_ACTION_CLOSE:
        if (op->b != 0 && !sockets->reset) {
            node_undecided(node, "resetting a connection is not modelled on this loop");
            break;
        }
        socket->closing = true;
        (op->b != 0 ? sockets->reset : sockets->close)(socket->handle, on_closed);
        break;
    }
}

void socket_ref(struct task *task, bool referenced)
{
    lo_ref(((struct socket *)task)->handle, referenced);
}

void sockets_visit(struct node *node, struct lo_visitor *visitor)
{
    LO_EACH (task, task, &node->sockets) {
        const struct socket *socket = (const struct socket *)task;
        if (socket->closing && socket->silent_close) /* No callback is waiting for it. */
            lo_visit_word(visitor, (uint64_t)LO_QUEUE_CLOSING << 32 | task->id);
        else
            lo_visit_task(visitor, socket->closing ? LO_QUEUE_CLOSING : LO_QUEUE_SOCKETS, task->id);
    }
}
