/* A preloaded library that makes a libuv program follow one schedule.
 *
 * It stands between the program and libc, and changes only what the operating
 * system is free to choose: how far the clock has moved at each reading, when
 * each pool worker gets to run, and when a socket shows as ready. The clock never
 * goes back and no queue is touched, so the program can really have the outcome.
 *
 * LOOP_FORCE_SCHEDULE holds the steps, such as "read:0 phase:1 poll:3 job:0", or
 * the absolute path of a file with them on one line. LOOP_FORCE_REPORT may name a
 * file that gets the line "engaged", the first point at which the program left
 * the schedule, "outlasted" if that was after its last step, and "asleep" if the
 * loop begins a wait with no deadline.
 *
 * libc's functions take no context, so each file keeps its state in statics.
 * Only the main thread moves through the schedule. */
#ifndef LOOP_FORCE_H
#define LOOP_FORCE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/epoll.h>

#define FORCE_EXPORT __attribute__((visibility("default")))

/* clang-format off */
#define FORCE_STEPS(X)                                                              \
    X(READ, "read")     /* At this ms: the program calls uv_update_time. */         \
    X(PHASE, "phase")   /* uv_run reads the clock for a timers phase. */            \
    X(POLL, "poll")     /* Poll returns. */                                         \
    X(BLOCK, "block")   /* A wait in the program's own code ends. */                \
    X(CLOCK, "clock")   /* The program reads the wall clock, before its tick. */    \
    X(LATE, "late")     /* The same, after its tick. */                             \
    X(SUBMIT, "submit") /* A job is submitted, and this many have been taken. */    \
    X(ACT, "act")       /* Then the job taken nth, from 0, does its work. */        \
    X(JOB, "job")       /* Then it does so if it has not, and queues its result. */ \
    X(EARLY, "early")   /* The nth socket is served ahead of the pool and ports. */ \
    X(SOCKET, "socket") /* The nth socket is served after them. */

#define X(id, name) FORCE_##id,
enum force_kind { FORCE_STEPS(X) FORCE_END };
#undef X
/* clang-format on */

struct force_step {
    enum force_kind kind;
    long value;
};

/* schedule.c */

/* Starts to follow the schedule, if there is one. */
void force_engage(void);
bool force_engaged(void);
/* Whether the schedule is being followed and this is the thread that follows it. */
bool force_leads(void);
bool force_on_main_thread(void);
struct force_step force_peek(void);
struct force_step force_take(void);
void force_report(const char *line);
/* Reports that `what` happened where the schedule has something else. */
void force_diverge(const char *what);
/* The function that this library hides under `name`, remembered in `cache`. */
void *force_hidden(void *_Atomic *cache, const char *name);

#define FORCE_REAL(name)                                                                           \
    __extension__({                                                                                \
        static void *_Atomic cache;                                                                \
        (__typeof__(name) *)force_hidden(&cache, #name);                                           \
    })

/* clock.c */

/* Passes over steps of the program's own code. True if one of this kind is then next. */
bool force_approach(enum force_kind kind);
/* Takes that step too, and moves the clock to it. */
bool force_reach(enum force_kind kind);
long force_now(void);
void force_wait(double ms);
/* Whether uv_run has begun a timers phase since this was last asked. */
bool force_new_iteration(void);

/* poll.c */

/* Whether poll has returned since this was last asked: libuv then reads the clock. */
bool force_just_polled(void);

/* pool.c */

/* Lets idle workers take what has been submitted. */
void force_open_pool(void);
/* Takes the steps of jobs that come next, and waits for each. */
void force_follow_jobs(void);
/* Lets the oldest unfinished job run until its result is queued. False if there is none. */
bool force_finish_any_job(void);

/* sockets.c */

/* Takes the steps that say which sockets this poll serves. */
void force_plan_sockets(void);
/* Drops the events of other sockets, orders the rest, and returns how many are left. */
int force_filter_sockets(struct epoll_event *events, int count);

#endif
