/* The border between a runtime's queues and the program that they run.
 *
 * The runtime makes calls; during a call the program makes requests. Both are
 * plain data, so a search can record a call once and replay it without an
 * engine. The program names its own callbacks with ids. It may use one again
 * after the last call of its callback has returned, or after cancelling it.
 * It must be deterministic: the same calls and answers give the same requests. */
#ifndef LOOP_PROGRAM_H
#define LOOP_PROGRAM_H

#include "loop/rules.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* clang-format off */
#define LO_CALLS(X)                                                                       \
    X(MAIN)              /* Run the entry script. */                                      \
    X(TASK)              /* Run callback `id` with `a`, `b` and `data`. */                \
    X(MICROTASKS)        /* Run microtasks until none is left or one throws. */           \
    X(UNCAUGHT)          /* Report the last throw, or else the rejection `id`. */         \
    X(UNHANDLED)         /* Report the rejection `id`. */                                 \
    X(HANDLED)           /* Report that the rejection `id` has found a handler. */        \
    X(ASLEEP)            /* From a search: nothing that it knows of can wake the loop. */ \
    X(BEFORE_EXIT)       /* Emit beforeExit. */                                           \
    X(EXIT)              /* Emit exit. */                                                 \
    X(FINISH)            /* Request EXIT with the final code. */

#define LO_OPS(X)                                                                         \
    /* Served by the runtime's queues. */                                                 \
    X(TICK)              /* Queue tick `id`. */                                           \
    X(TIMER)             /* Start or restart timer `id`: delay `a`, lo_timer_flag `b`. */ \
    X(UPDATE_TIME)       /* Read the loop's clock, as starting a timer does. */           \
    X(IMMEDIATE)         /* Queue immediate `id`. */                                      \
    X(CLEAR)             /* Cancel timer, immediate or CATCH `id`. */                     \
    X(REF)               /* Let `id` keep the loop alive (`a` is 1) or not (0). */        \
    X(WORK)              /* Run one more lo_job `a`, named `data`, before `id`. */         \
    X(ACTED)             /* Suppose lo_progress `a` of the file job `id`. */              \
    X(MAY_WAKE)          /* V8 may have posted a task, which would wake the loop. */      \
    X(POOL_SIZE)         /* Use `a` workers, unless the pool has started. */              \
    X(REJECT)            /* Promise `id` was rejected with no handler. */                 \
    X(HANDLE)            /* Promise `id` has found one. */                                \
    X(CHANNEL)           /* Open the entangled ports `id` and `a`, which may be one. */   \
    X(POST)              /* Send one message from port `id` to its peer. */               \
    X(TAKE)              /* Port `id` has taken a message without waiting for it. */      \
    X(LISTEN)            /* Let port `id` get its messages (`a` is 1) or not. */          \
    X(CLOSE_PORT)        /* Close port `id`. */                                           \
    X(SOCKET)            /* Do lo_socket_action `a` with `b` on socket `id`. */           \
    X(CATCH)             /* Call `id` for each signal `a`. It holds nothing alive. */     \
    X(RAISE)             /* Send this process the signal that `id` catches. */            \
    /* Served by a browser's queues, as are TIMER, CLEAR, rejections and ports. */        \
    X(STEP)              /* Run callback `id` in this task, after a checkpoint. */        \
    X(FRAME)             /* Request frame callback `id`. */                               \
    X(IDLE)              /* Request idle callback `id`, with timeout `a` or 0. */         \
    X(QUEUE)             /* Queue lo_page_task `a` for `id`, after `b` ms. */             \
    X(ALERT)             /* Show a dialog. `a` is 1 if rejections have listeners. */      \
    /* Served by whoever hosts the runtime. */                                            \
    X(WRITE)             /* Append `data` to stdout. */                                   \
    X(EXIT)              /* End with code `a` and lo_ending `b`. Does not return. */      \
    X(UNDECIDED)         /* Give up: lo_cause `a`, reason `data`. Does not return. */     \
    X(IMPOSSIBLE)        /* No timing gives this run. Does not return. */                 \
    X(BLOCK)             /* Wait between `a` and `b` ms; `b` may be infinite. */          \
    X(CLOCK)             /* Read lo_clock `a` as reading `id`. A real one answers. */     \
    X(AWAIT_CLOCK)       /* Take `id` again, `a` to `b` ms after reading `other`. */      \
    X(REFINE)            /* Start over with lo_refinement `a`, once `b` ms pass. */       \
    X(BUSY_HEAP)         /* From now on V8 collects garbage often. */                     \
    X(TRACE)             /* For explanations alone: lo_trace `a` of a microtask. */       \
    X(ASIDE)             /* For them too: a write that is no part of the outcome. */      \
    /* Questions, which the host answers. */                                              \
    X(READ_LATER)        /* Whether reading `id` was taken after `other`. */              \
    X(TEST_CLOCK)        /* 0 if at most `a` ms lie between them; 1 if `b` or more. */    \
    X(MEASURE)           /* How many whole ms lie between them. */                        \
    X(CHOOSE)            /* Any whole number below `a`: lo_choice `b`, for `data`. */

/* What a pool request does: as lo_work_kind (loop.h). */
#define LO_JOBS(X) X(FILE) X(CPU) X(LOOKUP)

/* When a job acts on the files. */
#define LO_PROGRESSES(X)                                                                  \
    X(NOT_YET)           /* Later than now. */                                            \
    X(BY_NOW)            /* It has done so. */                                            \
    X(FIRST)             /* Before the job whose callback is running. */


/* The `a` of a QUEUE request. If its `b` is infinite, the task waits for the network. */
#define LO_PAGE_TASKS(X)                                                                  \
    X(MESSAGE)           /* One of the window's own. */                                   \
    X(PARSE)             /* The parser goes on. */                                        \
    X(DEFERRED)          /* A deferred or module script. */                               \
    X(LOAD)              /* DOMContentLoaded or load. */                                  \
    X(RESPONSE)          /* An async script, or part of a fetch. */                       \
    X(CLICK)             /* The user's. It sets its own time. */                          \
    X(TIMEOUT)           /* That of AbortSignal.timeout. */

#define X(name) LO_PAGE_##name,
enum lo_page_task { LO_PAGE_TASKS(X) };
#undef X
#define X(name) LO_CALL_##name,
enum lo_call_kind { LO_CALLS(X) };
#undef X
#define X(name) LO_OP_##name,
enum lo_op_kind { LO_OPS(X) };
#undef X
#define X(name) LO_JOB_##name,
enum lo_job { LO_JOBS(X) };
#undef X
#define X(name) LO_ACTS_##name,
enum lo_progress { LO_PROGRESSES(X) };
#undef X
/* clang-format on */

/* clang-format off */
/* The `b` of a TIMER request: bit 1 << flag for each. */
#define LO_TIMER_FLAGS(X) X(REPEAT) X(UNREF)

/* The `a` of a port's TASK. */
#define LO_PORT_EVENTS(X) X(MESSAGE) X(CLOSED)

/* The `a` of a SOCKET request. Its TASK has an lo_socket_event (sockets.h) and a size. */
#define LO_SOCKET_ACTIONS(X)                                                              \
    X(OPEN)              /* For datagrams if `b` is 1. */                                 \
    X(LISTEN)                                                                             \
    X(CONNECT)           /* To server `b`, or 0 for a closed port. */                     \
    X(ACCEPT)            /* From server `b`. */                                           \
    X(READ)              /* Start if `b` is 1, else stop. */                              \
    X(WRITE)             /* `b` bytes. */                                                 \
    X(SEND)              /* One datagram to socket `b`, or 0 for a closed port. */        \
    X(QUEUE)             /* The same, and report it. */                                   \
    X(SHUTDOWN)                                                                           \
    X(AGAIN)             /* Drain, and then go on with the running event. */              \
    X(CLOSE)             /* With a reset if `b` is 1. */

/* The `b` of an EXIT request. STARVED is for a search: the running drain will never end. */
#define LO_ENDINGS(X) X(NATURAL) X(ASKED) X(UNCAUGHT) X(CUT) X(STARVED)

/* The `a` of a TRACE request. */
enum lo_trace {
    LO_TRACE_QUEUED,
    LO_TRACE_HIDDEN, /* Queued by the host for its own ends. No real runtime has it. */
    LO_TRACE_RUNS,   /* The oldest one begins. */
    LO_TRACE_LOST,   /* There are too many to report. */
};

#define LO_CAUSES(X)                                                                      \
    X(UNMODELLED)        /* An API that the model lacks. */                               \
    X(UNKNOWABLE)        /* A value that no model can know. */                            \
    X(LIMIT)             /* Time, memory or output ran out. */                            \
    X(SYNTAX)            /* The entry file does not parse. */

#define LO_CLOCKS(X)                                                                      \
    X(WALL)              /* Whole ms, which tick at other instants than the loop's. */    \
    X(FINE)              /* The loop's own clock, with its fractions. */

#define LO_CHOICES(X)                                                                     \
    X(TIMING)            /* Each answer is what some timing gives. */                     \
    X(CHANCE)            /* The answers cover all that chance can do. */                  \
    X(SAMPLES)           /* They are only some of it. */

/* Detail that the program leaves out until it turns out to matter. */
#define LO_REFINEMENTS(X)                                                                 \
    X(WATCHDOGS)         /* The default timeouts of Node's library, seconds long. */      \
    X(LONG_WATCHDOGS)    /* Those that end an exchange after minutes. */                  \
    X(PARSER_PAUSES)     /* Every place where a page's parser can let a task in. */       \
    X(FILE_STEPS)        /* The moment of each step of a call such as readFile. */        \
    X(LOCALHOST)         /* Each address of localhost, and not only the first. */         \
    X(PARSER_POOL)       /* The HTTP parsers that are kept for later use. */              \
    X(BUFFER_POOL)       /* The memory that small Buffers share. */                       \
    X(STALE_WAKE_UPS)    /* Polls that are woken for a job that has been served. */       \
    X(RANDOM_DIGITS)     /* The text of a random number. */                               \
    X(ASYNC_IDS)         /* A number of its own for each asynchronous resource. */

#define X(name) LO_TIMER_BIT_##name,
enum { LO_TIMER_FLAGS(X) };
#undef X
#define X(name) LO_TIMER_##name = 1 << LO_TIMER_BIT_##name,
enum lo_timer_flag { LO_TIMER_FLAGS(X) };
#undef X
#define X(name) LO_PORT_##name,
enum lo_port_event { LO_PORT_EVENTS(X) };
#undef X
#define X(name) LO_ACTION_##name,
enum lo_socket_action { LO_SOCKET_ACTIONS(X) };
#undef X
#define X(name) LO_END_##name,
enum lo_ending { LO_ENDINGS(X) };
#undef X
#define X(name) LO_CAUSE_##name,
enum lo_cause { LO_CAUSES(X) };
#undef X
#define X(name) LO_##name##_CLOCK,
enum lo_clock { LO_CLOCKS(X) };
#undef X
#define X(name) LO_CHOICE_OF_##name,
enum lo_choice { LO_CHOICES(X) };
#undef X
#define X(name) LO_REFINE_##name,
enum lo_refinement { LO_REFINEMENTS(X) LO_REFINEMENT_COUNT };
#undef X
/* clang-format on */

#define LO_FIRST_FOREIGN_ID 0x80000000U /* The program's ids are below this. */

struct lo_call {
    enum lo_call_kind kind;
    uint32_t id;
    int32_t a, b;
    const char *data;
    size_t size;
    /* Why it is made now. The program cannot see these. */
    enum lo_queue queue;
    enum lo_rule rule;
};

struct lo_op {
    enum lo_op_kind kind;
    uint32_t id;
    double a, b;
    const char *data; /* Valid until the request returns. */
    uint32_t size;
    int32_t line; /* The source line that made the request, or 0. */
    uint32_t other;
};

static inline bool lo_is_question(const struct lo_op *op)
{
    return op->kind >= LO_OP_READ_LATER;
}

struct lo_result {
    bool threw;
    bool unheard;    /* A rejection that was reported counts as an uncaught exception. */
    bool microtasks; /* Some are waiting. After MICROTASKS and no throw, they will never end. */
};

struct lo_program {
    struct lo_result (*call)(void *self, const struct lo_call *call);
    /* Serves the host's requests from LO_OP_WRITE on, when the runtime makes one itself. */
    double (*request)(void *self, const struct lo_op *op);
    void *self;
    /* May be null. Whether the call, if it came next, is known to do nothing but write. */
    bool (*is_idle)(void *self, const struct lo_call *call);
};

#endif
