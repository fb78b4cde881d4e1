/* The state of a page's event loop, shared by the files of this folder.
 *
 * The HTML standard leaves a browser many choices, so this runtime exists only on the model. It
 * opens no handle: each `resume` is one turn of its own loop, on the model's clock. */
#ifndef BROWSER_BROWSER_H
#define BROWSER_BROWSER_H

#include "../model/loop.h"

/* Anything that waits under one of the program's ids. */
struct item {
    struct lo_link link;
    uint32_t id;
};

/* Like LO_EACH, for a struct whose first member is a struct item. */
#define EACH_ITEM(type, each, list)                                                                \
    for (struct type * (each) = (void *)(list)->next; (void *)(each) != (list);                    \
         (each) = (void *)(each)->item.link.next)

/* When something falls due. The end has a meaning only while the clock is bounded. */
struct window {
    struct lo_time earliest, latest;
};

/* Where a browser departs from the standard. A run may go either way, but keeps to its choice. */
enum departure {
    ERROR_BEFORE_CHECKPOINT, /* Chromium and Firefox. */
    MICROTASKS_KEEP_NESTING, /* Chromium and Firefox. */
    EARLY_CLAMP,             /* Firefox. */
    ZERO_INTERVAL_SET_FIRST, /* Chromium. */
    CLOSE_DROPS_MESSAGES,    /* Chromium and Firefox. */
    DEPARTURES
};

/* The ways to order messages for different ports. */
enum port_policy {
    IN_POSTING_ORDER, /* The standard. */
    ONE_AT_A_TIME,    /* Firefox: a port's next message joins the queue when the last is done. */
    ALL_AFTER_EACH,   /* Chromium: after each message, all that wait at its port join. */
    PORT_POLICIES
};

/* How deep in timers the running code is: by the standard, and if microtasks keep the level. */
struct nesting {
    int strict, kept;
};

struct page {
    struct lo_loop *loop;
    struct clock *clock;
    const struct lo_program *program;
    bool started, microtasks;
    bool starved;                       /* The microtasks never end, so no further call is made. */
    signed char departures[DEPARTURES]; /* 1 or -1 once chosen. */
    int spins;                          /* Turns in a row that kept a timer or frame waiting. */

    /* The running task. */
    struct lo_time began;
    struct nesting nesting;
    bool notifying;       /* It fires the events of rejections. */
    struct lo_link steps; /* Its further callbacks, last in first out. */
    struct timer *timer;  /* Null if it is no timer, or has been cleared. */

    struct lo_link timers; /* In the order of setting. */
    struct lo_link tasks;  /* Those of QUEUE requests and idle timeouts, in the order of request. */
    struct lo_link frame, next_frame;
    struct lo_link idle, next_idle; /* The callbacks of this idle period, and of the next. */
    struct window frame_due, idle_due;
    struct lo_link ports;
    /* The message tasks under each policy. A run keeps every policy that its order still fits. */
    struct lo_link messages[PORT_POLICIES];
    bool ruled_out[PORT_POLICIES];
    struct lo_link rejected; /* Since the last checkpoint. */
    struct lo_link notices;  /* The tasks that fire the events of rejections. */
};

/* callbacks.c. An item of `size` bytes starts with a struct item. */
void *item_new(struct page *page, struct lo_link *list, size_t size, uint32_t id);
void *item_find(struct lo_link *list, uint32_t id);
void item_delete(struct page *page, void *item);
void items_visit(struct lo_link *list, enum lo_queue queue, struct lo_visitor *visitor);
bool page_departs(struct page *page, enum departure departure);
/* Makes a call from an empty stack, with the report of its throw and the checkpoint after it. */
void page_callback(struct page *page, struct lo_call call);

static inline struct lo_call page_task(uint32_t id, enum lo_queue queue, enum lo_rule rule)
{
    return (struct lo_call){.kind = LO_CALL_TASK, .id = id, .queue = queue, .rule = rule};
}

/* timers.c */
struct timer {
    struct item item;
    int64_t asked, delay;    /* Before and after the clamp. */
    int64_t shortest_so_far; /* Scratch of web_timer_next_free. */
    bool repeats, is_lap;
    enum lo_rule rule;
    struct nesting nesting;
    struct window due;
};

/* For what is started now and takes from `least` to `most` ms, plus the delay that is allowed. */
struct window window_after(const struct page *page, int64_t least, int64_t most);
void window_visit(const struct page *page, struct window *window, struct lo_visitor *visitor);
void web_timer_set(struct page *page, const struct lo_op *op);
void web_timer_clear(struct page *page, uint32_t id);
/* The timers that wait for no other: the first if `after` is null, else the next. */
struct timer *web_timer_next_free(struct page *page, struct timer *after);
bool web_zero_timer_waits(const struct page *page);
void web_timer_run(struct page *page, struct timer *timer);
void web_timers_visit(struct page *page, struct lo_visitor *visitor);

/* tasks.c */
enum task_timing {
    READY,   /* Any wait is delay. */
    TIMED,   /* It falls due like a timer. */
    UNTIMED, /* The network or the user may take any time, at no delay. */
};

struct task {
    struct item item;
    enum lo_queue queue;
    enum lo_rule rule;
    enum task_timing timing;
    int64_t wait;
    struct window due;
};

void web_task_queue(struct page *page, const struct lo_op *op);
/* Whether an earlier task of its source must run first. */
bool web_task_is_behind(const struct page *page, const struct task *task);
void web_task_run(struct page *page, struct task *task);
void web_tasks_visit(struct page *page, struct lo_visitor *visitor);
void web_idle_request(struct page *page, const struct lo_op *op);
void web_idle_run(struct page *page);
/* Removes a task, a frame callback or an idle callback, wherever it waits. */
void web_task_cancel(struct page *page, uint32_t id);

/* ports.c */
void web_port_request(struct page *page, const struct lo_op *op);
bool web_port_ready(struct page *page);
/* Whether a message could be delivered to a port other than that of the running task. */
bool web_other_port_ready(const struct page *page);
void web_port_deliver(struct page *page);
void web_ports_visit(struct page *page, struct lo_visitor *visitor);

/* rejections.c */
void web_rejection_handle(struct page *page, uint32_t id);
/* Ends a checkpoint: queues one task for the rejections that it left. */
void web_rejections_notify(struct page *page);
void web_notice_run(struct page *page);
/* Whether a rejection has yet to be reported, other than by the running task. */
bool web_rejection_waits(const struct page *page);
void web_rejections_visit(struct page *page, struct lo_visitor *visitor);

struct notice {
    struct item item;
    enum lo_call_kind kind; /* UNHANDLED or HANDLED. */
    bool ends_task;
};

#endif
