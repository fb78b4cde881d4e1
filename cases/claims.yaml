# The checkable statements of four articles, paraphrased, each tied to cases. It holds no verdict:
# `loop-harness claims` computes them. docs/cases.md describes the keys.
articles:
  guide: Guía visual del bucle de eventos de Node.js
  scenes: ¿Cómo funciona Node.js detrás de escena?
  engine: JavaScript - Event Loop
  lesson: Колбеки и event loop

claims:
  # One thread and its stack
  - says: Synchronous code runs from top to bottom, one line at a time.
    in: [guide]
    cases: [articles/statements-run-top-to-bottom, articles/functions-run-in-call-order]
  - says: A slow function holds back everything after it, however long it takes.
    in: [guide, scenes, engine]
    cases: [articles/slow-call-blocks-the-next, script/busy-wait-is-not-interrupted]
  - says: The call stack is last in, first out; a callee returns before its caller goes on.
    in: [guide, engine]
    cases: [articles/callee-returns-before-caller-goes-on]
  - says: An exception thrown deep in the stack leaves every frame above the catch.
    in: [engine]
    cases: [articles/throw-unwinds-every-frame, script/throw-unwinds-through-finally]
  - says: Recursion with no end overflows the stack, and the engine throws an error.
    in: [engine]
    cases: [articles/endless-recursion-throws]
  - says: A callback runs only when the call stack is empty, and never interrupts running code.
    in: [guide, engine]
    cases:
      - fs/callback-after-script
      - script/timer-callback-is-not-interrupted
      - script/microtask-is-not-interrupted
      - browser/busy-script-holds-back-an-overdue-timer
  - says: The script runs to its end before the loop runs any callback.
    in: [guide, scenes, lesson]
    cases:
      - timers/zero-delay-waits-for-script
      - immediates/waits-for-script
      - ticks/waits-for-script
  - says: While the stack is busy, a browser cannot render.
    in: [engine, guide]
    cases: [browser/microtask-chain-holds-back-a-frame]
  - says: Asynchronous callbacks let heavy code run without blocking the thread.
    in: [engine, scenes]
    cases:
      - case: articles/split-work-lets-a-timer-in
        when: the work is split over timers
      - case: articles/heavy-javascript-stays-on-the-main-thread
        predicts: forbid

  # The articles' examples
  - says: A log before readFile and one after it both come before the one in its callback.
    in: [guide]
    cases: [articles/read-file-reports-after-the-script]
  - says: A log before setTimeout and one after it both come before the one in its callback.
    in: [engine]
    cases: [articles/timer-reports-after-the-script]
  - says: In a function that sets a timer, resolves a promise and makes a call, the call runs
      first, then the promise's handler, then the timer.
    in: [engine]
    cases: [articles/call-then-job-then-timer]

  # Callbacks as a contract
  - says: A Node callback is called once, with the error or null as its first argument.
    in: [lesson]
    cases: [articles/success-passes-null-first, articles/error-comes-first-and-later]
  - says: An error reaches the callback asynchronously, even when it is known at once.
    in: [lesson]
    cases:
      - case: articles/error-comes-first-and-later
        when: the arguments have the right types
      - case: articles/bad-argument-throws-synchronously
        predicts: forbid
  - says: A callback that is sometimes synchronous sees its caller in different states.
    in: [lesson]
    cases: [articles/zalgo-shows-caller-two-states]
  - says: Deferring the synchronous path with a microtask, a tick or an immediate cures that.
    in: [lesson]
    cases: [articles/zalgo-cured-by-microtask, articles/zalgo-cured-by-tick-or-immediate]

  # Ticks and microtasks
  - says: Ticks always run before promise jobs.
    in: [guide, lesson]
    cases:
      - case: ticks/before-earlier-promise
        when: they are queued by a CommonJS script
      - case: ticks/tick-wins-inside-a-timer
        when: they are queued by a plain callback
      - case: articles/tick-and-promise-in-a-module
        predicts: forbid
        when: they are queued by an ES module
      - case: microtasks/promise-beats-tick-after-await
        predicts: forbid
  - says: Ticks and promise jobs wait in two separate queues.
    in: [guide, lesson]
    cases: [ticks/job-from-tick-waits-for-all-ticks, microtasks/sibling-before-tick]
  - says: nextTick callbacks are microtasks, in the same job queue as promises.
    in: [engine]
    cases:
      - case: ticks/before-earlier-promise
        predicts: forbid
  - says: Promise handlers and queueMicrotask callbacks share one queue.
    in: [lesson]
    cases: [microtasks/one-queue-with-promises]
  - says: After the script, all microtasks run before the first task.
    in: [guide, engine, lesson]
    cases: [articles/script-then-microtasks-then-task, script/drain-before-finished-io]
  - says: The handler of Promise.resolve() always runs before setTimeout(0).
    in: [lesson]
    cases: [articles/resolved-promise-beats-zero-timer]
  - says: A promise's handler has priority over any timer.
    in: [engine]
    cases:
      - case: articles/resolved-promise-beats-zero-timer
        when: the promise has already settled
      - case: articles/pending-promise-loses-to-zero-timer
        predicts: forbid
  - says: Every waiting job runs before the next task.
    in: [engine, lesson]
    cases:
      - case: articles/script-then-microtasks-then-task
        when: the script queued the job and no tick throws
      - case: articles/microtasks-between-two-timers
        when: a timer queued the job and no tick throws
      - case: throws/overdue-timer-overtakes-the-rest
        predicts: forbid
  - says: Ticks and microtasks run after each timer callback.
    in: [guide, lesson]
    cases:
      - articles/microtasks-between-two-timers
      - timers/tick-between-timers
      - case: timers/drain-between-lists
        when: the timers have different delays
  - says: Ticks and microtasks run after each immediate.
    in: [guide, lesson]
    cases:
      - immediates/tick-between-immediates
      - immediates/job-chain-between-immediates
      - case: immediates/drain-after-last-immediate
        when: it is the last of its batch
  - says: Microtasks run only after the whole I/O queue.
    in: [guide]
    cases:
      - case: articles/microtasks-run-inside-the-io-queue
        predicts: forbid
  - says: Ticks and microtasks run after each I/O callback.
    in: [lesson]
    cases: [phases/drain-between-io-callbacks]
  - says: Microtasks run only after the whole close queue.
    in: [guide]
    cases:
      - case: articles/microtasks-run-inside-the-close-queue
        predicts: forbid

  # Timers
  - says: A timer's callback runs after at least its delay, and later if the stack is busy.
    in: [engine, lesson]
    cases: [articles/slow-call-blocks-the-next, timers/never-early-on-performance-now]
  - says: The timer queue is a min-heap, so due timers run in the order of their deadlines.
    in: [guide]
    cases:
      - case: timers/overdue-do-not-run-by-delay
        when: no two of them share a delay
      - case: timers/list-runs-as-a-batch
        predicts: forbid
  - says: When a timer and an I/O callback are both ready, the timer runs first.
    in: [guide]
    cases:
      - case: articles/overdue-timer-beats-finished-io
        when: both are ready as the script ends
      - case: phases/timer-before-io-started-in-check
        when: both are ready as the immediates end
      - case: articles/finished-io-beats-overdue-timer
        predicts: [timer, stat]
  - says: setTimeout and setInterval callbacks have priority over the other callbacks.
    in: [guide]
    cases:
      - case: phases/overdue-interval-beats-immediate
        when: they are due as the script ends
      - case: articles/immediate-beats-ready-timer
        predicts: forbid

  # The phases
  - says: The loop visits timers, I/O, immediates and close callbacks in that order, and repeats.
    in: [guide, scenes, lesson]
    cases: [articles/one-lap-of-the-phases, phases/full-cycle-from-io]
  - says: "Four phases account for the callbacks: any I/O reports between timers and immediates."
    in: [guide, scenes]
    cases: [articles/one-lap-of-the-phases, articles/deferred-io-runs-before-check]
  - says: There are six phases in strict order, so a pending callback runs in the next iteration,
      after the timers.
    in: [lesson]
    cases:
      - case: articles/pending-callback-against-a-timer
        predicts: forbid
  - says: System errors such as a refused connection are reported by the pending phase.
    in: [lesson]
    cases:
      - case: articles/refusal-arrives-in-poll
        predicts: [ECONNREFUSED, stat]
  - says: Immediates run right after the poll for I/O.
    in: [scenes, lesson]
    cases:
      - phases/immediate-beats-overdue-timer-in-io
      - phases/immediate-before-next-io
  - says: A phase runs all its callbacks before the next phase begins.
    in: [guide, scenes]
    cases:
      - case: phases/timers-phase-ends-before-immediates
        when: they were ready as the phase began
      - case: immediates/batch-is-not-split-by-a-timer
        when: they were ready as the phase began
      - case: articles/phase-leaves-new-callbacks-behind
        predicts: forbid
  - says: Close events come from the close phase, after the immediates.
    in: [guide, scenes, lesson]
    cases:
      - case: articles/socket-closes-in-the-close-phase
        when: a socket closes
      - case: articles/one-lap-of-the-phases
        when: a message port closes
      - case: net/server-close-is-a-tick
        predicts: forbid
  - says: The loop takes the first event of one callback queue, in the order the events came.
    in: [engine]
    cases:
      - case: timers/same-delay-in-order
        when: the events are of one kind
      - case: phases/overdue-timer-beats-immediate
        predicts: forbid
      - case: browser/message-races-a-zero-timer
        predicts: [timer, a, b]
  - says: Everything is deterministic once the priorities are known.
    in: [lesson]
    cases:
      - case: promises/chains-interleave
        when: only microtasks compete
      - case: phases/timeout-races-with-immediate
        predicts: [timer, immediate]
      - case: pool/two-stats-finish-in-either-order
        predicts: [a, b]
      - case: browser/frame-races-a-zero-timer
        predicts: [promise, timer, frame]
  - says: A browser takes one task, runs the microtasks, and renders only between tasks.
    in: [lesson]
    cases: [browser/checkpoint-between-timers, browser/no-task-inside-a-frame]

  # The thread pool
  - says: Heavy work goes to the thread pool by itself and does not block the main thread.
    in: [scenes, guide]
    cases:
      - case: articles/pool-job-does-not-block-the-script
        when: it is a built-in call such as pbkdf2
      - case: articles/heavy-javascript-stays-on-the-main-thread
        predicts: forbid
  - says: The pool has four threads.
    in: [scenes]
    cases:
      - articles/fifth-job-waits-for-a-worker
      - case: articles/fourth-job-gets-a-worker
        allows: [first stat]
  - says: The number of threads can be raised.
    in: [scenes]
    cases:
      - case: articles/larger-pool-takes-a-fifth-job
        allows: [first stat]
  - says: Network I/O relies on the operating system and not on the pool.
    in: [guide]
    cases:
      - case: articles/network-does-not-need-a-worker
        allows: [first connection]

  # HTTP
  - says: An HTTP request is an event, which the loop picks up after the running code has ended.
    in: [scenes, engine]
    cases: [http/request-waits-for-busy-code]
  - says: The callback of an HTTP request runs in the poll for I/O, before the immediates.
    in: [scenes, lesson]
    cases: [http/handler-runs-in-poll, http/response-arrives-in-poll]
  - says: The callbacks of all the http module's asynchronous methods wait in the I/O queue.
    in: [guide]
    cases:
      - case: http/handler-runs-in-poll
        when: a request has arrived
      - case: http/response-arrives-in-poll
        when: a response has arrived
      - case: http/end-calls-back-in-a-tick
        predicts: forbid
  - says: The close of a web server is reported in the last phase, after the immediates.
    in: [scenes]
    cases:
      - case: http/idle-server-closes-in-a-tick
        predicts: forbid

  # The end
  - says: The loop goes round while something is pending, and exits when nothing is.
    in: [guide, scenes, lesson]
    cases:
      - articles/loop-goes-round-until-nothing-is-pending
      - exit/immediate-chain-holds-the-loop
  - says: An active timer or a subscription keeps the process alive.
    in: [lesson]
    cases:
      - case: exit/timer-holds-the-loop
        when: it is a referenced timer or handle
      - case: unref/timer-lets-the-process-end
        predicts: forbid
      - case: exit/listener-holds-nothing
        predicts: forbid
