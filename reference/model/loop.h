/* The state of the modelled libuv loop, shared by the files of this folder. */
#ifndef MODEL_LOOP_H
#define MODEL_LOOP_H

#include "clock.h"
#include "loop/arena.h"
#include "loop/list.h"

enum phase { STOPPED, TIMERS, PENDING, IDLE_PREPARE, POLL, PENDING_AGAIN, CHECK, CLOSE };

/* A callback with its place in one of the loop's queues. */
struct entry {
    struct lo_link link;
    uint64_t name;
    lo_callback *callback;
    void *data;
};

struct lo_handle {
    struct entry entry;
    struct lo_loop *loop;
    enum lo_handle_kind kind;
    bool referenced, active, woken;
    int unserved; /* Its messages in the pipe of signals. */
    struct lo_time due;
};

struct pool {
    struct lo_link running, waiting; /* `running` is in the order of starting. */
    int workers, busy, busy_with_lookups;
    int64_t submitted, lookup_done; /* Jobs so far, and when a lookup last called back. */
    /* The batch that poll is serving. */
    bool serving, owes_one;
    bool skips_links;                 /* See lo_skip_links. */
    int64_t batch_end;                /* Later jobs were submitted after it was taken. */
    int64_t late_end;                 /* The end once its first job is served. */
    struct lo_time woke_at, taken_at; /* The first job was done by one, the rest by the other. */
    struct lo_time done_by;           /* The deadline of the job that is calling back. */
};

struct network {
    struct lo_link sockets;
    int requests; /* Connects, shutdowns and sends that have not been reported. */
    int64_t sent, descriptors;
    /* The descriptors that poll is serving. */
    bool serving, owes_one;
    int64_t batch_end; /* Later arrivals were sent after epoll had returned. */
    struct lo_time taken_at;
};

struct signals {
    struct lo_link pipe; /* Entries whose data is the handle. */
    int taken;           /* How many of the first have been read. */
    bool will_read;      /* In this poll. */
};

/* Where the wake-up descriptor stands among the sockets of a poll. */
enum scan { SCAN_BEGUN, SCAN_FIRST, SCAN_AFTER_JOB, SCAN_AFTER_SIGNAL };

struct lo_loop {
    struct lo_model *model;
    struct clock *clock;
    const struct lo_profile *profile;
    void *runtime;

    enum phase phase;
    const char *own_phase; /* Set by a runtime that has phases of its own. */
    int64_t iteration;
    int64_t blocks;       /* How often the program has held the thread. */
    bool resumed;         /* The script has run. */
    bool first_timers;    /* No iteration has followed this timers phase yet. */
    bool skipped_wait;    /* ... unless one of the waits that lo_skip_wait left out. */
    struct entry running; /* The callback that wants another slice, if any. */
    struct lo_link turn;  /* What the current phase has still to serve. */
    int pending_passes;
    struct lo_time now;

    int holding;       /* Handles that are active and referenced. */
    int timer_handles; /* Ever opened. */
    struct lo_link timers, idles, checks, wakeups, pending, closing;
    bool signalled;      /* The descriptor that all wake-ups share is readable. */
    bool scan_has_cause; /* With stale wake-ups: a job or a signal that began this scan is known. */
    bool busy_heap;      /* A stray wake-up needs no stall. */
    bool asleep;         /* For ever. */
    int spins;           /* Polls in a row that did not sleep though a timer or job was pending. */
    int64_t restless;    /* Polls in a row that did not sleep. */
    struct lo_link readings;
    bool awaits_clock; /* The program's last test of the clock came before `awaited`. */
    struct lo_time awaited;
    enum scan scan;
    struct pool pool;
    struct network network;
    struct signals signals;
};

struct lo_model {
    struct lo_model_setup setup;
    const struct lo_runtime *runtime;
    struct lo_arena *arena; /* Holds the loop and the runtime. */
    struct lo_loop *loop;
    struct clock clock;
    bool stale_wake_ups;
};

/* phases.c */
void loop_step(struct lo_loop *loop);
/* Runs the first slice of a callback. */
void loop_invoke(struct lo_loop *loop, const struct entry *entry);

/* handles.c */
void handle_set_state(struct lo_handle *handle, bool active, bool referenced);
/* Null if none is active. */
struct lo_handle *earliest_timer(struct lo_loop *loop);
void handles_visit(struct lo_loop *loop, struct lo_visitor *visitor);

/* poll.c */
void poll_begin(struct lo_loop *loop);
bool poll_next(struct lo_loop *loop);
/* Call before each callback of the pool. */
void poll_note_job(struct lo_loop *loop);
/* Lets time pass, as a poll that sleeps would, but serves nothing. */
void poll_wait_out(struct lo_loop *loop);

/* readings.c */
double readings_request(struct lo_loop *loop, const struct lo_op *op);
void readings_visit(struct lo_loop *loop, struct lo_visitor *visitor);

/* pool.c */
void pool_init(struct pool *pool);
/* When the first quick job must be done. False if no job has such a limit. */
bool pool_deadline(const struct lo_loop *loop, struct lo_time *deadline);
/* Takes the batch of the jobs done by now. With `woke_at`, one was done by then. */
void pool_take_batch(struct lo_loop *loop, const struct lo_time *woke_at);
/* Takes it again, because sockets were served first. Unless `signalled`, only a job of the first
 * batch can have made the wake-up descriptor readable. */
void pool_retake_batch(struct lo_loop *loop, bool signalled);
/* Runs the batch's next callback. False at its end. */
bool pool_next(struct lo_loop *loop);
void pool_visit(struct lo_loop *loop, struct lo_visitor *visitor);

/* signals.c */
bool signals_wait(const struct lo_loop *loop);
/* Serves one message. False when this poll has no more. */
bool signals_next(struct lo_loop *loop);
void signals_visit(struct lo_loop *loop, struct lo_visitor *visitor);

/* arrivals.c */
/* Whether something is on its way to a socket that poll watches, and when it must be there. */
bool network_expects(const struct lo_loop *loop);
bool network_deadline(const struct lo_loop *loop, struct lo_time *deadline);
/* Whether poll will find a socket writable at once. */
bool network_writable(const struct lo_loop *loop);
/* Notes which sockets this poll may serve. With `owes_one`, one of them woke it. */
void network_take_batch(struct lo_loop *loop, bool owes_one);
/* Serves one of them. False to let the waiting wake-up go next, or else at the batch's end. */
bool network_next(struct lo_loop *loop, bool wakeup_waits);
void network_visit(struct lo_loop *loop, struct lo_visitor *visitor);

#endif
