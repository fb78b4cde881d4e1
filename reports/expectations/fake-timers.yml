# Known failures, for loop-harness run --expectations. --update-expectations rewrites this file
# and keeps each reason. "flaky: true" marks a case that is wrong only in some runs. "lacks" lists
# the causes for which a case may be skipped.
format: 1
lacks:
- blocks for a time, and a fake clock stands still while code runs
- dispose
- needs real I/O, which a fake clock does not wait for
- timer-close
cases:
  abort/timeout-signal-holds-nothing:
    reason: It behaves as if a timer's unref() did nothing.
    outcomes:
    - [script, abort]
  clear/releases-the-loop:
    reason: It behaves as if a timer's unref() did nothing.
    outcomes:
    - [held, beforeExit]
  exit/listener-holds-nothing:
    reason: It behaves as if a timer's unref() did nothing.
    outcomes:
    - [leak, exit]
  exit/ref-revives:
    reason: It behaves as if a timer's unref() did nothing.
    outcomes:
    - [timer, beforeExit]
  modules/unref-timer-does-not-hold-await:
    reason: It behaves as if a timer's unref() did nothing.
    outcomes:
    - [resumed]
  refresh/keeps-a-timer-unreferenced:
    reason: It behaves as if a timer's unref() did nothing.
    outcomes:
    - [script, fired]
  timers-promises/unreferenced-timeout-holds-nothing:
    reason: It behaves as if a timer's unref() did nothing.
    outcomes:
    - [script, resumed]
  unref/interval-lets-the-process-end:
    reason: It behaves as if a timer's unref() did nothing.
    outcomes:
    - [script, lap]
  unref/interval-stays-unreferenced:
    reason: It behaves as if a timer's unref() did nothing.
    outcomes:
    - [lap 1, lap 2]
  unref/one-unref-undoes-many-refs:
    reason: It behaves as if a timer's unref() did nothing.
    outcomes:
    - [script, timer]
  unref/ref-on-cleared-timer-holds-nothing:
    reason: It behaves as if a timer's unref() did nothing.
    outcomes:
    - [script, leak]
  unref/ref-on-spent-timer-holds-nothing:
    reason: It behaves as if a timer's unref() did nothing.
    outcomes:
    - [fired, toggled, leak]
  unref/released-when-the-holder-fires:
    reason: It behaves as if a timer's unref() did nothing.
    outcomes:
    - [holder, far]
  unref/timer-lets-the-process-end:
    reason: It behaves as if a timer's unref() did nothing.
    outcomes:
    - [script, timer]
  unref/unref-from-a-later-callback:
    reason: It behaves as if a timer's unref() did nothing.
    outcomes:
    - [immediate, far]
  async-context/each-timer-has-its-own-store:
    reason: It breaks the rule context-follows-async-work, and fails the case that claims "A queueMicrotask callback sees the store of the code that queued it."
    outcomes:
    - ['false', 'false']
  async-context/enter-with-reaches-only-later-work:
    reason: It breaks the rule context-follows-async-work, and fails the case that claims "A queueMicrotask callback sees the store of the code that queued it."
    outcomes:
    - [sibling red, child red]
  async-context/exit-hides-the-store-from-later-work:
    reason: It breaks the rule context-follows-async-work, and fails the case that claims "A queueMicrotask callback sees the store of the code that queued it."
    outcomes:
    - [undefined, undefined]
  async-context/immediates-of-a-batch-keep-theirs:
    reason: It breaks the rule context-follows-async-work, and fails the case that claims "A queueMicrotask callback sees the store of the code that queued it."
    outcomes:
    - [undefined, undefined]
  async-context/interval-keeps-its-store:
    reason: It breaks the rule context-follows-async-work, and fails the case that claims "A queueMicrotask callback sees the store of the code that queued it."
    outcomes:
    - [undefined, undefined]
  async-context/microtask-keeps-the-store:
    reason: It breaks the rule context-follows-async-work, and fails the case that claims "A queueMicrotask callback sees the store of the code that queued it."
    outcomes:
    - [undefined]
  async-context/rejection-listener-sees-the-store:
    reason: It breaks the rule context-follows-async-work, and fails the case that claims "A queueMicrotask callback sees the store of the code that queued it."
    outcomes:
    - [first red, second undefined]
  async-context/resource-carries-a-store-through-a-queue:
    reason: It breaks the rule context-follows-async-work, and fails the case that claims "A queueMicrotask callback sees the store of the code that queued it."
    outcomes:
    - [red, undefined]
  async-context/tick-keeps-the-store:
    reason: It breaks the rule context-follows-async-work, and fails the case that claims "A queueMicrotask callback sees the store of the code that queued it."
    outcomes:
    - [undefined, undefined]
  clear/immediate-releases-the-loop:
    reason: It breaks the rule life-is-tested-once-per-iteration, and fails the case that claims "An unreferenced immediate does not start the loop."
    outcomes:
    - [extra turn, beforeExit]
  timers-promises/unreferenced-immediate-holds-nothing:
    reason: It breaks the rule life-is-tested-once-per-iteration, and fails the case that claims "An unreferenced immediate does not start the loop."
    outcomes:
    - [script, resumed]
  unref/immediate-alone-never-runs:
    reason: It breaks the rule life-is-tested-once-per-iteration, and fails the case that claims "An unreferenced immediate does not start the loop."
    outcomes:
    - [script, immediate]
  unref/immediate-from-last-immediate:
    reason: It breaks the rule life-is-tested-once-per-iteration, and fails the case that claims "An unreferenced immediate does not start the loop."
    outcomes:
    - [last, extra turn]
  unref/immediate-from-last-timer:
    reason: It breaks the rule life-is-tested-once-per-iteration, and fails the case that claims "An unreferenced immediate does not start the loop."
    outcomes:
    - [timer, immediate]
  microtasks/many-stay-in-order:
    reason: It breaks the rule microtasks-in-order, and fails the case that claims "Inside a timer, promise jobs and queueMicrotask callbacks still share one queue."
    outcomes:
    - [in order 0]
  microtasks/nested-before-own-tick:
    reason: It breaks the rule microtasks-in-order, and fails the case that claims "Inside a timer, promise jobs and queueMicrotask callbacks still share one queue."
    outcomes:
    - [tick, microtask]
  microtasks/one-queue-with-await:
    reason: It breaks the rule microtasks-in-order, and fails the case that claims "Inside a timer, promise jobs and queueMicrotask callbacks still share one queue."
    outcomes:
    - [await 1, await 2, microtask]
  microtasks/one-queue-with-promises:
    reason: It breaks the rule microtasks-in-order, and fails the case that claims "Inside a timer, promise jobs and queueMicrotask callbacks still share one queue."
    outcomes:
    - [job, microtask 1, microtask 2]
  microtasks/one-turn-per-hop:
    reason: It breaks the rule microtasks-in-order, and fails the case that claims "Inside a timer, promise jobs and queueMicrotask callbacks still share one queue."
    outcomes:
    - [job 1, job 2, hop 1, hop 2]
  microtasks/order-holds-inside-a-timer:
    reason: It breaks the rule microtasks-in-order, and fails the case that claims "Inside a timer, promise jobs and queueMicrotask callbacks still share one queue."
    outcomes:
    - [microtask, job 1, job 2]
  diagnostics/subscriber-throw-is-a-tick:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [second, returned, promise, uncaught]
  exit/process-exit-in-tick:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [job, a]
  exit/tick-does-not-revive:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [beforeExit, job, tick, exit]
  modules/import-call-leaves-file-commonjs:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [promise, tick]
  modules/required-module-runs-at-once:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [entry, promise of import, tick]
  modules/tick-beats-import-of-built-in:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [promise, imported, tick]
  promisify/next-tick-resumes-after-all-ticks:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [job, tick, resumed]
  rejections/no-drain-between-reports:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [unhandled a, unhandled b, job a, job b, tick a, tick b]
  script/drain-runs-with-an-empty-loop:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [script, job, tick]
  script/require-is-no-checkpoint:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [required, job, tick]
  streams/data-starts-in-a-tick:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [script, promise, data]
  streams/destroy-closes-in-a-tick:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [script, promise, close, immediate]
  streams/finish-is-never-synchronous:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [returned, promise, finish, close]
  streams/pipe-completes-within-one-drain:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [promise, a, b, finish]
  streams/synchronous-write-calls-back-in-a-tick:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [written, returned, promise, callback]
  throws/fatal-in-tick:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [job, a, <exit 1>]
  ticks/before-earlier-promise:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [job, tick]
  ticks/before-earlier-queue-microtask:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [microtask, tick]
  ticks/each-queue-runs-out-in-turn:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [job 1, job 2, tick 1, tick from job, tick 2, job from tick]
  ticks/job-from-tick-follows-script-jobs:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [script job, tick, tick job]
  ticks/long-chain-starves-promise:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [job after 0]
  ticks/many-stay-in-order:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [in order 0]
  ticks/nested-before-earlier-await:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [script, resumed, tick 1, tick 2]
  ticks/rejects-non-function:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [end, <exit 1>]
  ticks/tick-wins-before-first-await:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [resumed, tick]
  ticks/tick-wins-inside-before-exit:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [job, tick]
  timers/order-follows-the-call-not-the-source:
    reason: It breaks the rule ticks-before-microtasks, and fails the case that claims "In a CommonJS script a tick runs before a queueMicrotask callback that was queued first."
    outcomes:
    - [from script, from job, from tick]
  intervals/fractional-period-is-one:
    reason: It breaks the rule timer-delay-coercion, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [clock stuck, timeout]
  intervals/zero-period-lets-timeout-in:
    reason: It breaks the rule timer-delay-coercion, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [starved, timeout]
  timers-promises/timeout-without-delay-is-a-timer:
    reason: It breaks the rule timer-delay-coercion, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [resumed, timer]
  timers/fraction-below-one-is-one:
    reason: It breaks the rule timer-delay-coercion, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [0.5 ms, 1 ms]
  timers/missing-is-one:
    reason: It breaks the rule timer-delay-coercion, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [missing, before, after]
  timers/nan-is-one:
    reason: It breaks the rule timer-delay-coercion, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [NaN, before, after]
  timers/negative-is-one:
    reason: It breaks the rule timer-delay-coercion, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [negative, before, after]
  timers/non-numeric-values-are-one:
    reason: It breaks the rule timer-delay-coercion, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - ['null', 'true', object, before, after, word]
  timers/value-of-is-called-once:
    reason: It breaks the rule timer-delay-coercion, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [script, timer, before]
  timers/zero-is-one:
    reason: It breaks the rule timer-delay-coercion, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [0 ms, 1 ms]
  modules/entry-throw-is-an-exception:
    reason: It breaks the rule uncaught-exception-exits, and fails the case that claims "An error of the entry module goes to uncaughtException, not to unhandledRejection."
    outcomes:
    - [rejection]
  promisify/callbackify-throw-is-uncaught:
    reason: It breaks the rule uncaught-exception-exits, and fails the case that claims "An error of the entry module goes to uncaughtException, not to unhandledRejection."
    outcomes:
    - [caught, caught, <killed>]
  throws/queue-microtask-throw-is-no-rejection:
    reason: It breaks the rule uncaught-exception-exits, and fails the case that claims "An error of the entry module goes to uncaughtException, not to unhandledRejection."
    outcomes:
    - [caught, caught, <killed>]
  microtasks/rejects-non-function:
    reason: 'It dies of TypeError: job.func.apply is not a function.'
    outcomes:
    - [end, <exit 1>]
  timers-promises/interval-keeps-missed-laps:
    reason: 'It dies of TypeError: laps.next is not a function.'
    outcomes:
    - [<exit 1>]
  timers-promises/interval-starts-at-first-next:
    reason: 'It dies of TypeError: laps.next is not a function.'
    outcomes:
    - [<exit 1>]
  rejections/caught-in-second-round-tick-is-silent:
    reason: It goes wrong in the topic rejections, and fails the case that claims "The listener is looked up at the report, so one added by a tick is in time."
    outcomes:
    - [unhandled a, end, caught]
  rejections/goes-to-uncaught-exception:
    reason: It goes wrong in the topic rejections, and fails the case that claims "The listener is looked up at the report, so one added by a tick is in time."
    outcomes:
    - [boom unhandledRejection, tick]
  rejections/listener-added-later-in-drain-hears-it:
    reason: It goes wrong in the topic rejections, and fails the case that claims "The listener is looked up at the report, so one added by a tick is in time."
    outcomes:
    - [<exit 1>]
  rejections/reported-after-ticks-and-jobs:
    reason: It goes wrong in the topic rejections, and fails the case that claims "The listener is looked up at the report, so one added by a tick is in time."
    outcomes:
    - [job, unhandled a, tick, tick from job]
  rejections/timely-handler-gives-no-event:
    reason: It goes wrong in the topic rejections, and fails the case that claims "The listener is looked up at the report, so one added by a tick is in time."
    outcomes:
    - [<exit 1>]
  rejections/without-listener-ends-the-process:
    reason: It goes wrong in the topic rejections, and fails the case that claims "The listener is looked up at the report, so one added by a tick is in time."
    outcomes:
    - [script, job, <exit 1>]
  throws/later-ticks-still-run:
    reason: It goes wrong in the topic throws, and fails the case that claims "After a handled throw, the next immediate runs before the thrower's tick."
    outcomes:
    - [caught, caught, <killed>]
  throws/next-immediate-runs-before-the-drain:
    reason: It goes wrong in the topic throws, and fails the case that claims "After a handled throw, the next immediate runs before the thrower's tick."
    outcomes:
    - [a, caught, tick, b, c]
  throws/tick-between-immediates-throws:
    reason: It goes wrong in the topic throws, and fails the case that claims "After a handled throw, the next immediate runs before the thrower's tick."
    outcomes:
    - [a, caught, caught, <killed>]
  timers-promises/scheduler-wait-shares-the-timer-list:
    reason: It goes wrong in the topic timers-promises, and fails the case that claims "A promise immediate with ref false does not start the loop."
    flaky: true
    outcomes:
    - [before, after, wait]
  modules/unsettled-await-exits-13:
    reason: exit code 0 is not legal after this output
    outcomes:
    - [waiting]
  phases/unreferenced-immediate-lets-poll-sleep:
    reason: line 1 is "awake", where only "slept" or "timer" can come
    outcomes:
    - [awake, timer]
  async-context/exception-listener-sees-the-store:
    reason: line 1 is "caught undefined", where only "caught red" can come
    outcomes:
    - [caught undefined, next undefined]
  refresh/does-not-revive-a-cleared-timer:
    reason: line 1 is "cleared", where only "end" can come
    outcomes:
    - [cleared, end]
  immediates/receiver-is-the-handle:
    reason: line 1 is "false", where only "true" can come
    outcomes:
    - ['false']
  intervals/receiver-is-the-handle:
    reason: line 1 is "false", where only "true" can come
    outcomes:
    - ['false', 'false']
  timers/receiver-is-the-handle:
    reason: line 1 is "false", where only "true" can come
    outcomes:
    - ['false']
  ticks/alternation-has-no-limit:
    reason: line 1 is "immediate after 2", where only "immediate after 1200" can come
    outcomes:
    - [immediate after 2]
  ticks/callback-has-no-receiver:
    reason: line 1 is "object", where only "undefined" can come
    outcomes:
    - [object]
  pipeline/in-memory-needs-no-loop:
    reason: line 1 is "promise", where only "done" can come
    outcomes:
    - [promise, done]
  warnings/overflow-warning-precedes-its-timer:
    reason: line 1 is "timer", where only "TimeoutOverflowWarning" can come
    outcomes:
    - [timer]
  unref/spent-immediate-has-no-ref:
    reason: line 1 is "true", where only "false" can come
    outcomes:
    - ['true']
  timers-promises/scheduler-yield-is-an-immediate:
    reason: line 1 is "yield", where only "before" can come
    outcomes:
    - [yield, before, after]
  stdout/callback-beats-a-promise:
    reason: line 2 is "promise", where only "written" can come
    outcomes:
    - [text, promise, written]
  event-target/listener-throw-is-reported-in-a-tick:
    reason: line 4 is "caught", where only the end can come
    outcomes:
    - [b, after dispatch, caught, caught, <killed>]
  clear/clear-timeout-ignores-immediate:
    reason: the output ends (exit code 1) at line 1, where only "immediate" can come
    outcomes:
    - [<exit 1>]
  exit/process-exit-drops-pending-report:
    reason: the output ends (exit code 1) at line 1, where only "tick" can come
    outcomes:
    - [<exit 1>]
