/* What Node needs from an event loop. Node's queues (node.h) call only these functions, so
 * whoever implements them has a target: the model does, and so does loop-uv on real libuv.
 *
 * Everything is called from one thread. The loop owns handles and requests. */
#ifndef LOOP_LOOP_H
#define LOOP_LOOP_H

#include "loop/program.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct lo_loop;
struct lo_handle;

/* A callback does its work in slices: while it returns true, call it again at once.
 * The model uses the gaps to save and compare states. */
typedef bool lo_callback(void *data);

/* Memory. The block is zeroed; a loop that runs out of memory does not return. */
void *lo_alloc(struct lo_loop *loop, size_t size);
void lo_free(struct lo_loop *loop, void *block);

/* Time, in whole ms after a reading of the clock. A real loop leaves `reading` 0. */
struct lo_time {
    int32_t reading;
    int64_t ms;
};

/* Why the clock is read. Only a record of the run needs to know. */
enum lo_reason { LO_FOR_TIMER_START, LO_FOR_INTERVAL_START, LO_FOR_TIMER_PASS };

static inline struct lo_time lo_after(struct lo_time time, int64_t ms)
{
    return (struct lo_time){time.reading, time.ms + ms};
}

/* Reads the clock into the loop's cached time, and returns that. */
struct lo_time lo_update_time(struct lo_loop *loop, enum lo_reason reason);
/* The cached time. Meaningful in a timer's callback, and after lo_update_time. */
struct lo_time lo_now(const struct lo_loop *loop);

/* Questions whose answers the model must choose. For a real loop, loop-runner defines them. */

/* Whether due <= now, where `now` was read since the loop last polled. */
bool lo_reached(struct lo_loop *loop, struct lo_time due, struct lo_time now);
/* Whether a <= b is settled already. Asking this never splits the search. */
bool lo_surely_before(const struct lo_loop *loop, struct lo_time a, struct lo_time b);
/* The later of two times, as a deadline for lo_timer_start. */
struct lo_time lo_later(struct lo_loop *loop, struct lo_time a, struct lo_time b);
/* The index of the earliest of count >= 1 times; of equals, the first. */
size_t lo_earliest(struct lo_loop *loop, const struct lo_time *times, size_t count);
/* Says, from a timer's callback, that the runtime has nothing to do but wait for its next timer. A
 * model that keeps no time and has nothing else to serve answers true: go on as if it were due. It
 * then forgets `stale`, unless null: a time that the wait would have changed. */
bool lo_skip_wait(struct lo_loop *loop, struct lo_time *stale);
/* Asks whether a chain of jobs may count as one. A model that keeps no time answers true; it then
 * lets poll wake with no job done, and starts every job at once, which covers whatever the links
 * could do. */
bool lo_skip_links(struct lo_loop *loop);
/* Any number below count. */
int lo_choose(struct lo_loop *loop, int count);

enum lo_handle_kind {
    LO_TIMER,  /* Fires once per lo_timer_start, in the timers phase. */
    LO_IDLE,   /* While started, poll does not sleep. It has no callback. */
    LO_CHECK,  /* While started, fires after every poll. */
    LO_WAKEUP, /* Active from the start; fires in poll, once for any number of lo_wake calls. */
    LO_SOCKET, /* Made through sockets.h, never by lo_open. */
    LO_SIGNAL, /* The same, through signals.h. */
};

/* A new, referenced handle. `name` tells it from the other handles of its kind. */
struct lo_handle *lo_open(struct lo_loop *loop, enum lo_handle_kind kind, uint64_t name,
                          lo_callback *callback, void *data);
/* For an idle or check handle. */
void lo_start(struct lo_handle *handle);
void lo_timer_start(struct lo_handle *timer, struct lo_time due);
void lo_stop(struct lo_handle *handle);
void lo_wake(struct lo_handle *wakeup);
/* Only a referenced, active handle keeps the loop alive. */
void lo_ref(struct lo_handle *handle, bool referenced);
/* Stops the handle. In the close phase it is freed and `closed`, unless null, gets its data. */
void lo_close(struct lo_handle *handle, lo_callback *closed);

enum lo_work_kind {
    LO_WORK_FILE,   /* A quick file operation. */
    LO_WORK_CPU,    /* A computation of any length. */
    LO_WORK_LOOKUP, /* A name lookup, of any length, on at most half of the workers. */
};

/* Runs one job on the pool, then `done` in poll. `name` tells it from other unfinished jobs. */
void lo_work(struct lo_loop *loop, enum lo_work_kind kind, uint64_t name, lo_callback *done,
             void *data);
enum lo_possibility { LO_POSSIBLE, LO_IMPOSSIBLE, LO_NOT_KNOWN };
/* Supposes that an unfinished job has got so far, and holds the rest of the run to that. */
enum lo_possibility lo_suppose(struct lo_loop *loop, uint64_t name, enum lo_progress progress);
/* Sets the number of workers, from 1 to 1024. It has no effect after the first job. */
void lo_pool_size(struct lo_loop *loop, int workers);

bool lo_alive(const struct lo_loop *loop);

#endif
