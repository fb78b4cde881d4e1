/* Message ports. Source: HTML, "message ports" and "unshipped port message queue".
 *
 * No port is ever transferred here, so all share one task source. The standard and each browser
 * order it in a way of their own (enum port_policy). A queue is kept for each policy, and a run
 * chooses between policies only when they would deliver to different ports. */
#include "browser.h"

#include <assert.h>

struct port {
    struct item item;
    struct port *peer;
    uint32_t waiting;
    uint32_t queued[PORT_POLICIES]; /* How many of those have a task. */
    bool started, closed, delivering;
};

struct message {
    struct item item;
    struct port *port;
};

/* How many tasks the policy wants the port to have now. */
static uint32_t wanted_tasks(const struct port *port, enum port_policy policy, bool after_delivery)
{
    if (policy == IN_POSTING_ORDER || (policy == ALL_AFTER_EACH && after_delivery))
        return port->waiting;
    bool is_free = port->started && !port->delivering && port->queued[policy] == 0;
    return is_free && port->waiting > 0 ? 1 : port->queued[policy];
}

static void queue_tasks(struct page *page, struct port *port, bool after_delivery)
{
    for (enum port_policy policy = 0; policy < PORT_POLICIES; policy++) {
        uint32_t wanted = page->ruled_out[policy] ? 0 : wanted_tasks(port, policy, after_delivery);
        for (; port->queued[policy] < wanted; port->queued[policy]++) {
            struct message *message =
                item_new(page, &page->messages[policy], sizeof *message, port->item.id);
            message->port = port;
        }
    }
}

/* The next message under this policy, or null. */
static struct message *next_message(struct page *page, enum port_policy policy)
{
    if (page->ruled_out[policy])
        return NULL;
    EACH_ITEM (message, message, &page->messages[policy])
        if (message->port->started)
            return message;
    return NULL;
}

static void drop_messages(struct page *page, struct port *port)
{
    port->waiting = 0;
    for (int policy = 0; policy < PORT_POLICIES; policy++)
        for (; port->queued[policy] > 0; port->queued[policy]--)
            item_delete(page, item_find(&page->messages[policy], port->item.id));
}

static void entangle(struct page *page, uint32_t first_id, uint32_t second_id)
{
    struct port *first = item_new(page, &page->ports, sizeof *first, first_id);
    first->peer = item_new(page, &page->ports, sizeof *first, second_id);
    first->peer->peer = first;
}

void web_port_request(struct page *page, const struct lo_op *op)
{
    if (op->kind == LO_OP_CHANNEL) {
        entangle(page, op->id, (uint32_t)op->a);
        return;
    }
    struct port *port = item_find(&page->ports, op->id);
    assert(port);
    if (op->kind == LO_OP_POST) {
        port = port->peer;
        port->waiting += !port->closed;
    } else if (op->kind == LO_OP_LISTEN) {
        port->started = true;
    } else {
        port->closed = true;
        if (port->waiting > 0 && page_departs(page, CLOSE_DROPS_MESSAGES))
            drop_messages(page, port);
    }
    queue_tasks(page, port, false);
}

bool web_port_ready(struct page *page)
{
    for (enum port_policy policy = 0; policy < PORT_POLICIES; policy++)
        if (next_message(page, policy))
            return true;
    return false;
}

bool web_other_port_ready(const struct page *page)
{
    EACH_ITEM (port, port, &page->ports)
        if (port->started && port->waiting > 0 && !port->delivering)
            return true;
    return false;
}

static struct port *choose_port(struct page *page)
{
    struct port *ports[PORT_POLICIES];
    int count = 0;
    for (enum port_policy policy = 0; policy < PORT_POLICIES; policy++) {
        const struct message *message = next_message(page, policy);
        bool is_new = message != NULL;
        for (int i = 0; i < count && is_new; i++)
            is_new = ports[i] != message->port;
        if (is_new)
            ports[count++] = message->port;
    }
    assert(count > 0);
    return ports[lo_choose(page->loop, count)];
}

void web_port_deliver(struct page *page)
{
    struct port *port = choose_port(page);
    for (enum port_policy policy = 0; policy < PORT_POLICIES; policy++) {
        struct message *message = next_message(page, policy);
        page->ruled_out[policy] = !message || message->port != port;
        if (!page->ruled_out[policy]) {
            item_delete(page, message);
            port->queued[policy]--;
        }
    }
    port->waiting--;
    port->delivering = true;
    page_callback(page, page_task(port->item.id, LO_QUEUE_MESSAGES, LO_RULE_WEB_MESSAGE));
    port->delivering = false;
    queue_tasks(page, port, true);
}

void web_ports_visit(struct page *page, struct lo_visitor *visitor)
{
    EACH_ITEM (port, port, &page->ports) {
        if (port->started && port->waiting > 0)
            lo_visit_task(visitor, LO_QUEUE_MESSAGES, port->item.id);
        lo_visit_word(visitor, port->waiting);
        lo_visit_word(visitor, (uint64_t)port->started << 1 | port->closed);
    }
    for (int policy = 0; policy < PORT_POLICIES; policy++) {
        if (!page->ruled_out[policy])
            LO_EACH (item, message, &page->messages[policy])
                lo_visit_word(visitor, message->id);
        lo_visit_word(visitor, UINT64_MAX - page->ruled_out[policy]);
    }
}
