# Known failures, for loop-harness run --expectations. --update-expectations rewrites this file
# and keeps each reason. "flaky: true" marks a case that is wrong only in some runs. "lacks" lists
# the causes for which a case may be skipped.
format: 1
lacks:
- test-runner
flaky-features:
  fs: A job's callback comes in an illegal turn or order in some runs only.
  crypto: A job's callback comes in an illegal turn or order in some runs only.
  dns: A job's callback comes in an illegal turn or order in some runs only.
  dynamic-import: import() of a file takes a turn of the loop in some runs only.
cases:
  fs/file-handle-close-is-a-job:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [closed, immediate]
  pool/lookup-of-name-is-a-job:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [lookup, key]
  pool/read-file-outlasts-immediates:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [read, immediates]
  pool/size-is-read-at-first-job:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [stat, key]
  pool/third-job-waits-for-two-workers:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [stat]
  streams/destroyed-file-stream-still-opens:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [close, immediate]
  writes/file-write-needs-a-poll:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [written, immediate]
  fs/descriptor-calls-take-a-poll-each:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [open, immediate 1, read, close, immediate 2]
    - [open, read, close, immediate 1, immediate 2]
  phases/chained-io-takes-an-iteration-each:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [stat 1, immediate 1, stat 2, stat 3, immediate 2, immediate 3]
    - [stat 1, stat 2, stat 3, immediate 1, immediate 2, immediate 3]
  phases/full-cycle-from-io:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [tick, job, stat, immediate, timer]
  phases/immediate-before-next-io:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [stat, immediate]
  pool/job-started-in-batch-waits-for-next-poll:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [outer, inner, immediate]
  pool/overdue-timer-runs-between-polls:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [inner, timer]
  pool/zlib-round-trip-spans-iterations:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [text, immediate]
  streams/file-stream-events-in-order:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [open, data, end, close, immediate, immediate, immediate, immediate]
    - [open, immediate, data, end, close, immediate, immediate, immediate]
  writes/file-close-needs-a-poll:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [finish, close, immediate]
  zlib/bad-input-fails-from-poll:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [Z_DATA_ERROR, close, immediate]
  zlib/write-needs-a-poll:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [written, immediate]
  articles/tick-and-promise-in-a-module:
    reason: It behaves as if a program's first tick, if a microtask queues it, ran right after that microtask.
    outcomes:
    - [tick, promise]
  microtasks/nested-before-own-tick:
    reason: It behaves as if a program's first tick, if a microtask queues it, ran right after that microtask.
    outcomes:
    - [tick, microtask]
  microtasks/promise-beats-tick-after-await:
    reason: It behaves as if a program's first tick, if a microtask queues it, ran right after that microtask.
    outcomes:
    - [tick, job]
  microtasks/promise-beats-tick-after-wrapped-timer:
    reason: It behaves as if a program's first tick, if a microtask queues it, ran right after that microtask.
    outcomes:
    - [tick, job]
  microtasks/promise-chain-before-tick:
    reason: It behaves as if a program's first tick, if a microtask queues it, ran right after that microtask.
    outcomes:
    - [link 1, tick, link 2, link 3]
  microtasks/sibling-before-tick:
    reason: It behaves as if a program's first tick, if a microtask queues it, ran right after that microtask.
    outcomes:
    - [a, tick, b]
  modules/await-resumes-before-tick:
    reason: It behaves as if a program's first tick, if a microtask queues it, ran right after that microtask.
    outcomes:
    - [tick, resumed]
  modules/detected-module-promise-beats-tick:
    reason: It behaves as if a program's first tick, if a microtask queues it, ran right after that microtask.
    outcomes:
    - [tick, promise]
  modules/entry-promise-beats-tick:
    reason: It behaves as if a program's first tick, if a microtask queues it, ran right after that microtask.
    outcomes:
    - [tick, promise]
  modules/entry-throw-lets-microtasks-run:
    reason: It behaves as if a program's first tick, if a microtask queues it, ran right after that microtask.
    outcomes:
    - [tick, promise, <exit 1>]
  ticks/awaiting-a-tick-lets-chains-finish:
    reason: It behaves as if a program's first tick, if a microtask queues it, ran right after that microtask.
    outcomes:
    - [link 1, resumed, link 2, link 3]
  timers-promises/continuation-is-a-microtask:
    reason: It behaves as if a program's first tick, if a microtask queues it, ran right after that microtask.
    outcomes:
    - [tick, job]
  event-target/listener-throw-is-reported-in-a-tick:
    reason: It behaves as if a throw in an EventTarget's listener were reported at once, not in a tick.
    outcomes:
    - [caught, b, after dispatch]
  ports/throwing-listener-surfaces-by-a-tick:
    reason: It behaves as if a throw in an EventTarget's listener were reported at once, not in a tick.
    outcomes:
    - [uncaught, second listener]
  rejections/goes-to-uncaught-exception:
    reason: It behaves as if an unhandled rejection ended the process without calling the uncaughtException listeners.
    outcomes:
    - [tick, <exit 1>]
  rejections/non-error-reason-is-wrapped:
    reason: It behaves as if an unhandled rejection ended the process without calling the uncaughtException listeners.
    outcomes:
    - [<exit 1>]
  promises/finally-passes-rejection-in-three-turns:
    reason: It behaves as if finally() took one microtask turn, not three, when its callback returns no promise.
    outcomes:
    - [turn 1, done, turn 2, turn 3, turn 4]
  promises/finally-takes-three-turns:
    reason: It behaves as if finally() took one microtask turn, not three, when its callback returns no promise.
    outcomes:
    - [turn 1, done, turn 2, turn 3, turn 4]
  stdout/callback-is-not-synchronous:
    reason: It behaves as if process.stdout.write called back before it returns.
    outcomes:
    - [text, written, returned]
  stdout/callbacks-keep-their-place-among-ticks:
    reason: It behaves as if process.stdout.write called back before it returns.
    outcomes:
    - [a, a written, b, b written, tick]
  stdout/exit-keeps-the-text-and-drops-the-callback:
    reason: It behaves as if process.stdout.write called back before it returns.
    outcomes:
    - [text, written]
  stdout/one-callback-for-two-writes-shares-a-tick:
    reason: It behaves as if process.stdout.write called back before it returns.
    outcomes:
    - [a, written, b, written, tick]
  fs/throw-in-callback-is-uncaught:
    reason: It behaves as if some waiting callbacks still ran after an uncaught exception.
    outcomes:
    - [stat, immediate, <exit 1>]
  throws/fatal-in-immediate:
    reason: It behaves as if some waiting callbacks still ran after an uncaught exception.
    outcomes:
    - [a, b, <exit 1>]
  throws/fatal-in-io-callback:
    reason: It behaves as if some waiting callbacks still ran after an uncaught exception.
    outcomes:
    - [stat, immediate, <exit 1>]
  throws/fatal-in-queue-microtask:
    reason: It behaves as if some waiting callbacks still ran after an uncaught exception.
    outcomes:
    - [a, b, <exit 1>]
  throws/fatal-in-script:
    reason: It behaves as if some waiting callbacks still ran after an uncaught exception.
    outcomes:
    - [script, tick, job, <exit 1>]
  throws/fatal-in-tick:
    reason: It behaves as if some waiting callbacks still ran after an uncaught exception.
    outcomes:
    - [a, b, job, <exit 1>]
  throws/fatal-throw-drops-a-finished-job:
    reason: It behaves as if some waiting callbacks still ran after an uncaught exception.
    outcomes:
    - [tick, access, <exit 1>]
  articles/overdue-timer-beats-finished-io:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [stat, timer]
  clear/immediate-from-timer:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [cleared, end, timer]
  exit/revived-loop-starts-with-timers:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [immediate, timer]
  intervals/never-catches-up:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [immediate, lap 1, lap 2]
  modules/entry-runs-before-first-timers:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [immediate, timer]
  phases/all-overdue-lists-run-first:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [immediate, 1 ms, 2 ms, 3 ms]
  phases/one-timers-phase-before-first-check:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [immediate, timer, nested timer]
  phases/overdue-interval-beats-immediate:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [immediate, lap]
  phases/overdue-timer-beats-immediate:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [immediate, timer]
  phases/overdue-zero-timer-after-busy-wait:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [immediate, timer]
  ports/overdue-timer-beats-message:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [message, timer]
  script/timer-set-in-first-drain-joins-first-pass:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [immediate, timer]
  throws/overdue-timer-overtakes-the-rest:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [caught, tick, job, immediate, timer]
  throws/pass-resumes-before-immediates:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [immediate, caught, caught, c]
  timers/batch-stops-at-a-timer-not-due:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [immediate, old, other, new]
  timers/delay-runs-during-the-script:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [immediate, timer]
  timers/due-once-its-delay-has-passed:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [immediate, timer]
  timers/each-delay-has-its-own-list:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - ['']
  unref/immediate-from-first-pass:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [timer]
  unref/unref-does-not-restart-the-delay:
    reason: It behaves as if the loop began with poll and immediates, not with the timers that are due.
    outcomes:
    - [immediate, timer]
  exit/exit-listener-runs-jobs-only:
    reason: It behaves as if the microtasks that an exit listener queues never ran.
    outcomes:
    - [exit]
  exit/exit-runs-whole-microtask-chains:
    reason: It behaves as if the microtasks that an exit listener queues never ran.
    outcomes:
    - []
  articles/one-lap-of-the-phases:
    reason: It breaks the rule close-after-check, and fails the case that claims "A closed port reports in the close phase, after the immediates."
    outcomes:
    - [poll, close, next poll, check, timers]
  articles/socket-closes-in-the-close-phase:
    reason: It breaks the rule close-after-check, and fails the case that claims "A closed port reports in the close phase, after the immediates."
    outcomes:
    - [timer, close, immediate]
  net/close-follows-immediates:
    reason: It breaks the rule close-after-check, and fails the case that claims "A closed port reports in the close phase, after the immediates."
    outcomes:
    - [tick, close, immediate]
  net/close-precedes-overdue-timer:
    reason: It breaks the rule close-after-check, and fails the case that claims "A closed port reports in the close phase, after the immediates."
    outcomes:
    - [timer, immediate, close]
  net/refused-socket-closes-after-check:
    reason: It breaks the rule close-after-check, and fails the case that claims "A closed port reports in the close phase, after the immediates."
    outcomes:
    - [error, close, immediate]
  ports/close-reports-after-immediates:
    reason: It breaks the rule close-after-check, and fails the case that claims "A closed port reports in the close phase, after the immediates."
    outcomes:
    - [tick, close, immediate]
  ports/channel-made-in-poll-waits-a-poll:
    reason: It breaks the rule ports-in-creation-order, and fails the case that claims "Within a channel port1 is served before port2, whichever message was posted first."
    outcomes:
    - [young, immediate]
  ports/channel-made-in-pool-callback-goes-first:
    reason: It breaks the rule ports-in-creation-order, and fails the case that claims "Within a channel port1 is served before port2, whichever message was posted first."
    outcomes:
    - [old, young]
  ports/job-started-by-message-waits-a-poll:
    reason: It breaks the rule ports-in-creation-order, and fails the case that claims "Within a channel port1 is served before port2, whichever message was posted first."
    outcomes:
    - [stat, immediate]
  ports/older-channel-is-served-first:
    reason: It breaks the rule ports-in-creation-order, and fails the case that claims "Within a channel port1 is served before port2, whichever message was posted first."
    outcomes:
    - [younger, older]
  ports/port1-is-served-before-port2:
    reason: It breaks the rule ports-in-creation-order, and fails the case that claims "Within a channel port1 is served before port2, whichever message was posted first."
    outcomes:
    - [to port2, to port1]
  ports/reply-to-earlier-port-waits-a-poll:
    reason: It breaks the rule ports-in-creation-order, and fails the case that claims "Within a channel port1 is served before port2, whichever message was posted first."
    outcomes:
    - [request, reply, immediate]
  rejections/handled-comes-at-end-of-drain:
    reason: It breaks the rule rejections-after-drain, and fails the case that claims "A rejection left by one immediate is reported before the next immediate of the batch."
    outcomes:
    - [unhandled a, attached, caught, immediate, handled]
  rejections/reported-between-immediates:
    reason: It breaks the rule rejections-after-drain, and fails the case that claims "A rejection left by one immediate is reported before the next immediate of the batch."
    outcomes:
    - [first, second, unhandled a]
  rejections/reported-between-timers:
    reason: It breaks the rule rejections-after-drain, and fails the case that claims "A rejection left by one immediate is reported before the next immediate of the batch."
    outcomes:
    - [first, second, unhandled a]
  rejections/sibling-handled-by-listener-is-still-reported:
    reason: It breaks the rule rejections-after-drain, and fails the case that claims "A rejection left by one immediate is reported before the next immediate of the batch."
    outcomes:
    - [unhandled a, caught b]
  signals/needs-a-live-loop:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    outcomes:
    - [sent, heard, exit]
  signals/overdue-timer-goes-first:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    outcomes:
    - [signal, timer]
  signals/served-last-in-poll:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    outcomes:
    - [signal, message]
  signals/signal-follows-a-later-message:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    outcomes:
    - [signal, message]
  signals/signal-from-a-listener-waits:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    outcomes:
    - [signal 1, signal 2, signal 3, immediate]
  signals/signal-from-poll-waits-a-poll:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    outcomes:
    - [signal, immediate]
  signals/signal-holds-nothing-alive:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    outcomes:
    - [signal, exit]
  throws/sibling-timer-runs-before-the-drain:
    reason: It breaks the rule timer-list-runs-as-a-batch, and fails the case that claims "A 2 ms timer that joins an older list runs before a 1 ms timer that was set earlier."
    outcomes:
    - [a, caught, tick, b]
  throws/tick-between-timers-throws:
    reason: It breaks the rule timer-list-runs-as-a-batch, and fails the case that claims "A 2 ms timer that joins an older list runs before a 1 ms timer that was set earlier."
    outcomes:
    - [a, caught, tick, b]
  timers/cleared-head-keeps-list-key:
    reason: It breaks the rule timer-list-runs-as-a-batch, and fails the case that claims "A 2 ms timer that joins an older list runs before a 1 ms timer that was set earlier."
    outcomes:
    - [due at 12, due at 20]
  timers/list-emptied-of-unref-timer-keeps-its-key:
    reason: It breaks the rule timer-list-runs-as-a-batch, and fails the case that claims "A 2 ms timer that joins an older list runs before a 1 ms timer that was set earlier."
    outcomes:
    - [other, new]
  timers/list-runs-as-a-batch:
    reason: It breaks the rule timer-list-runs-as-a-batch, and fails the case that claims "A 2 ms timer that joins an older list runs before a 1 ms timer that was set earlier."
    outcomes:
    - [old 2 ms, 1 ms, new 2 ms]
  timers/lists-do-not-interleave:
    reason: It breaks the rule timer-list-runs-as-a-batch, and fails the case that claims "A 2 ms timer that joins an older list runs before a 1 ms timer that was set earlier."
    outcomes:
    - [a 1, b 1, a 2, b 2]
  timers/refresh-from-tick-is-lost:
    reason: It breaks the rule timer-list-runs-as-a-batch, and fails the case that claims "A 2 ms timer that joins an older list runs before a 1 ms timer that was set earlier."
    outcomes:
    - [a, refresh, immediate, b]
  timers/refreshed-head-keeps-list-key:
    reason: It breaks the rule timer-list-runs-as-a-batch, and fails the case that claims "A 2 ms timer that joins an older list runs before a 1 ms timer that was set earlier."
    outcomes:
    - [other, refreshed]
  fs/job-gives-unref-immediate-its-turn:
    reason: It breaks the rule unref-keeps-its-place, and fails the case that claims "An unreferenced immediate behind the last referenced one still runs in that batch."
    outcomes:
    - [stat]
  throws/handled-throw-grants-one-more-turn:
    reason: It breaks the rule unref-keeps-its-place, and fails the case that claims "An unreferenced immediate behind the last referenced one still runs in that batch."
    outcomes:
    - [caught]
  unref/immediate-at-end-of-batch-runs:
    reason: It breaks the rule unref-keeps-its-place, and fails the case that claims "An unreferenced immediate behind the last referenced one still runs in that batch."
    outcomes:
    - [referenced]
  http/end-callback-precedes-finish:
    reason: It goes wrong in the topic http, and fails the case that claims "An idle HTTP server reports its close in a tick, and not in the close phase."
    outcomes:
    - [finish, callback]
  http/handler-runs-in-poll:
    reason: It goes wrong in the topic http, and fails the case that claims "An idle HTTP server reports its close in a tick, and not in the close phase."
    outcomes:
    - [timer, immediate]
  http/idle-server-closes-in-a-tick:
    reason: It goes wrong in the topic http, and fails the case that claims "An idle HTTP server reports its close in a tick, and not in the close phase."
    outcomes:
    - [immediate, close]
  http/response-arrives-in-poll:
    reason: It goes wrong in the topic http, and fails the case that claims "An idle HTTP server reports its close in a tick, and not in the close phase."
    outcomes:
    - [timer, immediate]
  net/close-from-close-waits-an-iteration:
    reason: It goes wrong in the topic net, and fails the case that claims "Sockets destroyed together report in reverse order."
    outcomes:
    - [client, peer, immediate]
  net/closes-report-in-reverse:
    reason: It goes wrong in the topic net, and fails the case that claims "Sockets destroyed together report in reverse order."
    outcomes:
    - [client, peer]
  net/finish-from-check-follows-timers:
    reason: It goes wrong in the topic net, and fails the case that claims "Sockets destroyed together report in reverse order."
    outcomes:
    - [finish, timer]
  net/finish-from-poll-beats-immediate:
    reason: It goes wrong in the topic net, and fails the case that claims "Sockets destroyed together report in reverse order."
    outcomes:
    - [finish, promise, immediate]
  net/pending-callbacks-in-order:
    reason: It goes wrong in the topic net, and fails the case that claims "Sockets destroyed together report in reverse order."
    outcomes:
    - [peer, client, tick]
  net/read-runs-immediate-before-due-timer:
    reason: It goes wrong in the topic net, and fails the case that claims "Sockets destroyed together report in reverse order."
    outcomes:
    - [data, timer, immediate]
  pool/gzip-takes-two-jobs:
    reason: It goes wrong in the topic pool, and fails the case that claims "randomBytes(0) calls back before it returns."
    outcomes:
    - [after 0 stats]
  pool/no-random-bytes-call-back-at-once:
    reason: It goes wrong in the topic pool, and fails the case that claims "randomBytes(0) calls back before it returns."
    outcomes:
    - [returned, callback]
  pool/promise-read-file-takes-four-jobs:
    reason: It goes wrong in the topic pool, and fails the case that claims "randomBytes(0) calls back before it returns."
    outcomes:
    - [after 0 stats]
  pool/read-file-loses-to-later-stat:
    reason: It goes wrong in the topic pool, and fails the case that claims "randomBytes(0) calls back before it returns."
    outcomes:
    - [read, stat]
  pool/read-file-takes-four-jobs:
    reason: It goes wrong in the topic pool, and fails the case that claims "randomBytes(0) calls back before it returns."
    outcomes:
    - [after 0 stats]
  pool/write-file-takes-three-jobs:
    reason: It goes wrong in the topic pool, and fails the case that claims "randomBytes(0) calls back before it returns."
    outcomes:
    - [after 0 stats]
  ports/backlog-raises-the-batch-limit:
    reason: It goes wrong in the topic ports, and fails the case that claims "Ports closed in one iteration report in reverse order."
    outcomes:
    - [immediate after 1024]
  ports/close-callback-is-a-listener:
    reason: It goes wrong in the topic ports, and fails the case that claims "Ports closed in one iteration report in reverse order."
    outcomes:
    - [script, old listener, callback, new listener, immediate]
  ports/listening-port-holds-the-loop:
    reason: It goes wrong in the topic ports, and fails the case that claims "Ports closed in one iteration report in reverse order."
    outcomes:
    - [script]
  ports/peer-closes-one-iteration-later:
    reason: It goes wrong in the topic ports, and fails the case that claims "Ports closed in one iteration report in reverse order."
    outcomes:
    - [port1, port2, immediate 1, immediate 2]
  ports/ports-close-last-in-first-out:
    reason: It goes wrong in the topic ports, and fails the case that claims "Ports closed in one iteration report in reverse order."
    outcomes:
    - [a, b, c]
  ports/self-feeding-port-stops-at-1000:
    reason: It goes wrong in the topic ports, and fails the case that claims "Ports closed in one iteration report in reverse order."
    outcomes:
    - [immediate after 1024]
  ports/started-port-drops-unheard-messages:
    reason: It goes wrong in the topic ports, and fails the case that claims "Ports closed in one iteration report in reverse order."
    outcomes:
    - [lost]
  ports/unread-message-holds-back-the-close:
    reason: It goes wrong in the topic ports, and fails the case that claims "Ports closed in one iteration report in reverse order."
    outcomes:
    - [close, listening, message]
  ports/unreferenced-port-misses-its-message:
    reason: It goes wrong in the topic ports, and fails the case that claims "Ports closed in one iteration report in reverse order."
    outcomes:
    - [script, message]
  throws/fatal-in-timer:
    reason: It goes wrong in the topic throws, and fails the case that claims "When a tick between two immediates throws, the second immediate runs before the remaining tick."
    outcomes:
    - [timer, tick, timer, tick, <exit 1>]
  throws/handled-in-script-still-drains:
    reason: It goes wrong in the topic throws, and fails the case that claims "When a tick between two immediates throws, the second immediate runs before the remaining tick."
    outcomes:
    - [tick, job, caught, timer]
  throws/last-immediate-pulls-in-next-batch:
    reason: It goes wrong in the topic throws, and fails the case that claims "When a tick between two immediates throws, the second immediate runs before the remaining tick."
    outcomes:
    - [caught, tick, timer, nested]
  throws/microtask-throw-continues-the-drain:
    reason: It goes wrong in the topic throws, and fails the case that claims "When a tick between two immediates throws, the second immediate runs before the remaining tick."
    outcomes:
    - [caught, tick, microtask, timer]
  throws/tick-between-immediates-throws:
    reason: It goes wrong in the topic throws, and fails the case that claims "When a tick between two immediates throws, the second immediate runs before the remaining tick."
    outcomes:
    - [a, caught, tick, b]
  modules/import-of-file-needs-no-loop:
    reason: import() of a file takes a turn of the loop in some runs only.
    flaky: true
    outcomes:
    - [immediate, plain]
  phases/cleared-timer-still-wakes-the-poll:
    reason: it ended sooner than its timers allow
    outcomes:
    - [immediate]
  modules/require-refuses-await:
    reason: line 1 is "awaiting", where only "ERR_REQUIRE_ASYNC_MODULE" can come
    outcomes:
    - [awaiting, ERR_REQUIRE_ASYNC_MODULE, awaited]
  phases/unreferenced-immediate-lets-poll-sleep:
    reason: line 1 is "awake", where only "slept" or "timer" can come
    outcomes:
    - [awake, timer]
  promisify/callbackify-calls-back-in-a-tick:
    reason: line 1 is "callback", where only "job 1" can come
    outcomes:
    - [callback, job 1, job 2, job 3, immediate]
  events/captured-rejection-is-a-tick:
    reason: line 1 is "error", where only "job 1" can come
    outcomes:
    - [error, job 1, job 2, immediate]
  timers-promises/interval-starts-at-first-next:
    reason: line 1 is "lap", where only "timeout" can come
    outcomes:
    - [lap, timeout]
  stdout/cork-holds-back-console:
    reason: line 1 is "logged", where only "direct" can come
    outcomes:
    - [logged, direct]
  modules/unref-timer-does-not-hold-await:
    reason: line 1 is "resumed", where only the end can come
    outcomes:
    - [resumed]
  http-aborts/destroy-reports-from-the-close-phase:
    reason: line 2 is "ECONNRESET", where only "immediate" can come
    outcomes:
    - [returned, ECONNRESET, immediate]
  warnings/late-handler-gives-a-warning:
    reason: line 2 is "immediate", where only "PromiseRejectionHandledWarning" can come
    outcomes:
    - [unhandled, immediate]
  intervals/rejoins-behind-inner-timeout:
    reason: line 2 is "lap 2", where only "timeout" can come
    outcomes:
    - [lap 1, lap 2, timeout]
  broadcast/receivers-take-turns-by-channel:
    reason: line 2 is "second a", where only "first b" can come
    outcomes:
    - [first a, second a, first b, second b]
  exit/unreferenced-work-does-not-revive:
    reason: line 2 is "timer", where only the end can come
    outcomes:
    - [beforeExit, timer]
