/* The state of Node's queues, shared by the files of this folder. */
#ifndef NODE_NODE_H
#define NODE_NODE_H

#include "loop/list.h"
#include "loop/runtime.h"

/* Anything that waits in a queue under one of the program's ids. */
struct task {
    struct lo_link link;
    struct task *same_bucket;
    uint32_t id;
    enum lo_queue queue;
    bool referenced;
};

struct task_index {
    struct task **buckets;
    size_t size, count;
};

struct timers {
    struct lo_handle *handle;
    struct lo_link lists; /* By the age of their keys, which breaks ties. */
    size_t list_count, referenced;
    bool ordered; /* That is known to be the order of the keys themselves too. */
    /* The key that the handle was last set for, and those of lists made since. */
    struct lo_time *deadlines;
    size_t deadline_count, deadline_room;
    bool armed; /* The first deadline is the handle's. */
    /* The pass in progress. */
    bool passing, ran_list, ran_timer, threw;
    struct lo_time now;
    struct timer_list *walking;
    struct timer *picked; /* The next to run, while the drain before it runs; null once cleared. */
    /* Node 10's. */
    struct lo_link watchers;
    struct watcher *running;
    bool now_known; /* lo_now is meaningful. */
};

struct immediates {
    struct lo_handle *check, *idle;
    struct lo_link waiting, batch;
    size_t referenced;
    bool checked;      /* A check phase has happened. */
    bool head_cleared; /* The batch lost its head while no immediate ran. */
};

struct rejections {
    struct lo_link unreported, batch, lost, handled;
};

struct node {
    struct lo_loop *loop;
    const struct lo_profile *profile;
    const struct lo_program *program;
    uint64_t chosen_facts; /* Two bits for each of the first 32 facts: its value, once chosen. */
    bool started, microtasks;
    bool pool_started;
    int workers;
    struct task_index index;
    struct lo_handle *engine_tasks;
    struct lo_link ticks, ports, requests, sockets, catchers;
    struct timers timers;
    struct immediates immediates;
    struct rejections rejections;
};

/* node.c */
bool node_fact(struct node *node, enum lo_fact fact);
/* Makes the call and nothing else. */
struct lo_result node_call(struct node *node, struct lo_call call);
/* Reports the last throw, or rejection `id` unless 0. Returns only if a listener took it. */
void node_uncaught(struct node *node, uint32_t id);
/* Makes the call and reports its throw. False if it threw. */
bool node_run(struct node *node, struct lo_call call);
/* What Node does for every native callback: the call, then a drain unless it threw. */
bool node_callback(struct node *node, struct lo_call call);
void node_undecided(struct node *node, const char *reason);

static inline struct lo_call task_call(uint32_t id, enum lo_queue queue, enum lo_rule rule)
{
    return (struct lo_call){.kind = LO_CALL_TASK, .id = id, .queue = queue, .rule = rule};
}

/* tasks.c. A task of `size` bytes starts with a struct task. */
void *task_new(struct node *node, size_t size, enum lo_queue queue, uint32_t id);
void *task_find(const struct node *node, uint32_t id);
/* The first only takes it out of the index and its list; the second frees it too. */
void task_forget(struct node *node, struct task *task);
void task_delete(struct node *node, struct task *task);
void tasks_visit(struct lo_link *tasks, struct lo_visitor *visitor);

/* drain.c. False if a handled throw ended the drain early. */
bool node_drain(struct node *node, enum lo_rule why);
/* Whether a drain would run anything. */
bool node_has_work(const struct node *node);
/* Whether the work that it has is one call, which is known to request nothing of the loop. */
bool node_has_only_idle_work(const struct node *node);
void rejection_add(struct node *node, uint32_t id);
void rejection_handle(struct node *node, uint32_t id);

/* timers.c */
void timers_init(struct node *node);
void timer_start(struct node *node, const struct lo_op *op);
void timer_clear(struct node *node, struct task *task);
void timer_ref(struct node *node, struct task *task, bool referenced);
/* Tells the loop about new lists. Due before control returns to the loop. */
void timers_commit(struct node *node);
void timers_visit(struct node *node, struct lo_visitor *visitor);

/* timers10.c. False if the profile is newer, or the request is not for a timer. */
bool timers10_request(struct node *node, const struct lo_op *op);
void timers10_visit(struct node *node, struct lo_visitor *visitor);

/* immediates.c */
void immediates_init(struct node *node);
void immediate_add(struct node *node, uint32_t id);
void immediate_clear(struct node *node, struct task *task);
void immediate_ref(struct node *node, struct task *task, bool referenced);

/* ports.c */
void channel_open(struct node *node, const struct lo_op *op);
/* Serves POST, LISTEN, REF and CLOSE_PORT. */
void port_request(struct task *task, const struct lo_op *op);
void ports_visit(struct node *node, struct lo_visitor *visitor);

/* net.c */
void socket_request(struct node *node, const struct lo_op *op);
void socket_ref(struct task *task, bool referenced);
void sockets_visit(struct node *node, struct lo_visitor *visitor);

/* signals.c. Serves CATCH, RAISE and CLEAR. */
void signal_request(struct node *node, const struct lo_op *op);
void catchers_visit(struct node *node, struct lo_visitor *visitor);

/* work.c */
void work_start(struct node *node, const struct lo_op *op);
void work_suppose(struct node *node, const struct lo_op *op);
void work_size_pool(struct node *node, double workers);
void work_visit(struct node *node, struct lo_visitor *visitor);

#endif
