# Known failures, for loop-harness run --expectations. --update-expectations rewrites this file
# and keeps each reason. "flaky: true" marks a case that is wrong only in some runs. "lacks" lists
# the causes for which a case may be skipped.
format: 1
flaky-features:
  fs: A job's callback comes in an illegal turn or order in some runs only.
  crypto: A job's callback comes in an illegal turn or order in some runs only.
  dns: A job's callback comes in an illegal turn or order in some runs only.
  net: A socket's events come in an illegal turn in some runs only.
  dgram: A socket's events come in an illegal turn in some runs only.
cases:
  articles/fifth-job-waits-for-a-worker:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [first stat]
  articles/immediate-beats-ready-timer:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [interval, immediate, tick]
  articles/microtasks-run-inside-the-io-queue:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [io 1, io 2, microtask 1, microtask 2]
  articles/overdue-timer-beats-finished-io:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [stat, timer]
  exit/request-revives:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [beforeExit, stat]
  fs/immediate-before-timer-in-callback:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [timer, immediate]
  fs/job-gives-unref-immediate-its-turn:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [stat]
  fs/job-revives-loop:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [beforeExit 1, stat]
  fs/promise-form-settles-in-poll:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [timer, immediate]
  fs/promise-form-waits-for-microtasks:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [access, chain]
  immediates/batch-is-not-split-by-io:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [a, stat, b]
  net/datagram-send-calls-back-in-a-tick:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [immediate, sent, message]
  phases/chained-io-takes-an-iteration-each:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [stat 1, stat 2, stat 3, immediate 1, immediate 2, immediate 3]
  phases/immediate-beats-overdue-timer-after-fs-promise:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [timer, immediate]
  phases/immediate-beats-overdue-timer-in-failed-io:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [ENOENT, timer, immediate]
  phases/immediate-beats-overdue-timer-in-read-file:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [timer, immediate]
  phases/immediate-beats-zero-timer-in-io:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [timer, immediate]
  phases/immediate-before-next-io:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [stat, immediate]
  phases/promise-calls-resume-in-poll:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [access immediate, readdir timer, readFile immediate]
    - [access timer, readdir immediate, readFile immediate]
  phases/timer-before-io-started-in-check:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [stat, timer]
  pool/fifth-job-waits:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [stat]
  pool/job-started-in-batch-waits-for-next-poll:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [outer, inner, immediate]
  pool/lookups-share-one-of-two-workers:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [c, a, b]
  pool/missing-file-takes-one-job:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [after 1 stats]
    - [after 68 stats]
    - [after 89 stats]
  pool/scrypt-calls-back-in-poll:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [timer, immediate]
  pool/write-file-takes-three-jobs:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [after 127 stats]
    - [after 53 stats]
    - [after 59 stats]
  ports/job-started-by-message-waits-a-poll:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [stat, immediate]
  promisify/file-call-resumes-within-poll:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [timer, immediate]
  signals/signal-from-poll-waits-a-poll:
    reason: A signal to oneself is lost, or ends the process, in some runs only.
    flaky: true
    outcomes:
    - [immediate]
    - [immediate, <signal 1>]
  streams/destroyed-file-stream-still-opens:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [close, immediate]
  streams/file-stream-close-comes-from-poll:
    reason: A job's callback comes in an illegal turn or order in some runs only.
    flaky: true
    outcomes:
    - [timer, immediate]
  fs/descriptor-calls-take-a-poll-each:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [open, read, close, immediate 1, immediate 2]
  fs/file-handle-close-is-a-job:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [closed, immediate]
  pool/overdue-timer-runs-between-polls:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [inner, timer]
  pool/read-file-outlasts-immediates:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [read, immediates]
  pool/zlib-round-trip-spans-iterations:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [text, immediate]
  streams/file-stream-events-in-order:
    reason: It behaves as if a job started by an I/O callback could call back in the same poll phase.
    outcomes:
    - [open, data, end, close, immediate, immediate, immediate, immediate]
    - [open, data, immediate, immediate, end, close, immediate, immediate]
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
  event-target/listener-throw-is-reported-in-a-tick:
    reason: It behaves as if a throw in an EventTarget's listener were reported at once, not in a tick.
    outcomes:
    - [caught, b, after dispatch]
  ports/throwing-listener-surfaces-by-a-tick:
    reason: It behaves as if a throw in an EventTarget's listener were reported at once, not in a tick.
    outcomes:
    - [uncaught, second listener]
  net/closes-report-in-reverse:
    reason: It behaves as if handles reported in the order of closing, not in reverse.
    outcomes:
    - [client, peer]
  ports/ports-close-last-in-first-out:
    reason: It behaves as if handles reported in the order of closing, not in reverse.
    outcomes:
    - [a, b, c]
  test-runner/failure-does-not-stop-the-next:
    reason: It behaves as if node:test ran no test.
    outcomes:
    - []
  test-runner/hooks-surround-each-test:
    reason: It behaves as if node:test ran no test.
    outcomes:
    - []
  test-runner/tests-run-one-at-a-time:
    reason: It behaves as if node:test ran no test.
    outcomes:
    - []
  unref/immediate-from-last-timer:
    reason: It behaves as if the loop tested for pending work before its timers phase, not after.
    outcomes:
    - [timer, immediate]
  unref/overdue-timer-after-last-immediate:
    reason: It behaves as if the loop tested for pending work before its timers phase, not after.
    outcomes:
    - [immediate]
  unref/timer-revives-the-loop-from-last-phase:
    reason: It behaves as if the loop tested for pending work before its timers phase, not after.
    outcomes:
    - []
  exit/exit-listener-runs-jobs-only:
    reason: It behaves as if the microtasks that an exit listener queues never ran.
    outcomes:
    - [exit]
  exit/exit-runs-whole-microtask-chains:
    reason: It behaves as if the microtasks that an exit listener queues never ran.
    outcomes:
    - []
  broadcast/arrives-in-poll:
    reason: It breaks the rule broadcast-is-a-port, and fails the case that claims "A broadcast arrives although its sender was closed right after posting it."
    outcomes:
    - [promise, immediate, message]
  broadcast/closing-the-sender-keeps-the-message:
    reason: It breaks the rule broadcast-is-a-port, and fails the case that claims "A broadcast arrives although its sender was closed right after posting it."
    outcomes:
    - []
  broadcast/drain-follows-each-message:
    reason: It breaks the rule broadcast-is-a-port, and fails the case that claims "A broadcast arrives although its sender was closed right after posting it."
    outcomes:
    - [a, b, promise a, promise b]
  broadcast/receivers-take-turns-by-channel:
    reason: It breaks the rule broadcast-is-a-port, and fails the case that claims "A broadcast arrives although its sender was closed right after posting it."
    outcomes:
    - [first a, second a, first b, second b]
  phases/full-cycle-from-io:
    reason: It breaks the rule check-before-next-timers, and fails the case that claims "From an I/O callback, an immediate beats even a timer that is overdue."
    outcomes:
    - [job, stat, tick, timer, immediate]
    - [job, tick, timer, immediate, stat]
  phases/immediate-beats-overdue-timer-in-io:
    reason: It breaks the rule check-before-next-timers, and fails the case that claims "From an I/O callback, an immediate beats even a timer that is overdue."
    outcomes:
    - [timer, immediate]
  articles/one-lap-of-the-phases:
    reason: It breaks the rule close-after-check, and fails the case that claims "A closed port reports in the close phase, after the immediates."
    outcomes:
    - [poll, close, next poll, check, timers]
    - [poll, close, next poll, timers, check]
    - [poll, close, timers, check, next poll]
  net/close-follows-immediates:
    reason: It breaks the rule close-after-check, and fails the case that claims "A closed port reports in the close phase, after the immediates."
    outcomes:
    - [tick, close, immediate]
  ports/close-reports-after-immediates:
    reason: It breaks the rule close-after-check, and fails the case that claims "A closed port reports in the close phase, after the immediates."
    outcomes:
    - [tick, close, immediate]
  articles/microtasks-run-inside-the-close-queue:
    reason: 'It breaks the rule drain-after-io, and fails the case that claims "The callback of a failed file call is not a microtask either: its tick beats its promise job."'
    outcomes:
    - [close 1, close 2, microtask 1, microtask 2]
  fs/every-callback-runs-tick-first:
    reason: 'It breaks the rule drain-after-io, and fails the case that claims "The callback of a failed file call is not a microtask either: its tick beats its promise job."'
    outcomes:
    - [promise 1, promise 2, tick 1, tick 2]
  net/drain-between-closes:
    reason: 'It breaks the rule drain-after-io, and fails the case that claims "The callback of a failed file call is not a microtask either: its tick beats its promise job."'
    outcomes:
    - [close, close, promise, promise, tick, tick]
  net/read-runs-tick-before-promise:
    reason: 'It breaks the rule drain-after-io, and fails the case that claims "The callback of a failed file call is not a microtask either: its tick beats its promise job."'
    outcomes:
    - [promise, tick]
  phases/drain-after-failed-io:
    reason: 'It breaks the rule drain-after-io, and fails the case that claims "The callback of a failed file call is not a microtask either: its tick beats its promise job."'
    outcomes:
    - [job, tick]
  phases/drain-before-immediate:
    reason: 'It breaks the rule drain-after-io, and fails the case that claims "The callback of a failed file call is not a microtask either: its tick beats its promise job."'
    outcomes:
    - [job, tick, immediate]
  phases/drain-between-io-callbacks:
    reason: 'It breaks the rule drain-after-io, and fails the case that claims "The callback of a failed file call is not a microtask either: its tick beats its promise job."'
    outcomes:
    - [stat, job, tick, stat, stat, job, job, tick, tick]
    - [stat, stat, stat, job, job, job, tick, tick, tick]
  phases/heavy-calls-report-from-poll:
    reason: 'It breaks the rule drain-after-io, and fails the case that claims "The callback of a failed file call is not a microtask either: its tick beats its promise job."'
    outcomes:
    - [pbkdf2 job tick timer immediate, randomBytes tick job timer immediate, scrypt job tick timer immediate]
  phases/reading-calls-report-from-poll:
    reason: 'It breaks the rule drain-after-io, and fails the case that claims "The callback of a failed file call is not a microtask either: its tick beats its promise job."'
    outcomes:
    - [access job tick immediate timer, lstat job tick immediate timer, readdir job tick immediate timer, readFile job tick immediate timer, open job tick immediate timer, read job tick immediate timer, fstat job tick immediate timer, close job tick immediate timer]
    - [access job tick timer immediate, lstat job tick timer immediate, readdir job tick timer immediate, readFile job tick timer immediate, open job tick timer immediate, read job tick timer immediate, fstat job tick timer immediate, close job tick timer immediate]
  phases/writing-calls-report-from-poll:
    reason: 'It breaks the rule drain-after-io, and fails the case that claims "The callback of a failed file call is not a microtask either: its tick beats its promise job."'
    outcomes:
    - [writeFile job tick immediate timer, appendFile job tick immediate timer, rename job tick immediate timer, unlink job tick immediate timer, rmdir job tick immediate timer]
  pool/drain-between-callbacks-of-a-batch:
    reason: 'It breaks the rule drain-after-io, and fails the case that claims "The callback of a failed file call is not a microtask either: its tick beats its promise job."'
    outcomes:
    - [callback, callback, promise, promise, tick, tick]
    - [callback, promise, tick, callback, promise, tick]
  ports/drain-follows-each-message:
    reason: 'It breaks the rule drain-after-io, and fails the case that claims "The callback of a failed file call is not a microtask either: its tick beats its promise job."'
    outcomes:
    - [a, promise, b, promise, tick, tick]
  pool/lookup-of-name-is-a-job:
    reason: It breaks the rule pool-has-four-workers, and fails the case that claims "randomBytes with a callback queues behind other pool work."
    outcomes:
    - [lookup, key]
  pool/one-worker-makes-stat-wait-for-key:
    reason: It breaks the rule pool-has-four-workers, and fails the case that claims "randomBytes with a callback queues behind other pool work."
    outcomes:
    - [stat, key]
  pool/random-bytes-is-a-job:
    reason: It breaks the rule pool-has-four-workers, and fails the case that claims "randomBytes with a callback queues behind other pool work."
    outcomes:
    - [random, stat]
  pool/size-is-read-at-first-job:
    reason: It breaks the rule pool-has-four-workers, and fails the case that claims "randomBytes with a callback queues behind other pool work."
    outcomes:
    - [stat, key]
  pool/third-job-waits-for-two-workers:
    reason: It breaks the rule pool-has-four-workers, and fails the case that claims "randomBytes with a callback queues behind other pool work."
    outcomes:
    - [stat]
  pool/gzip-takes-two-jobs:
    reason: It breaks the rule pool-trips, and fails the case that claims "With one worker, readFile goes to the back of the queue between its jobs, so a later stat wins."
    outcomes:
    - [after 0 stats]
  pool/promise-read-file-takes-four-jobs:
    reason: It breaks the rule pool-trips, and fails the case that claims "With one worker, readFile goes to the back of the queue between its jobs, so a later stat wins."
    outcomes:
    - [after 1 stats]
    - [after 2 stats]
    - [after 6 stats]
    - [after 8 stats]
  pool/read-file-loses-to-later-stat:
    reason: It breaks the rule pool-trips, and fails the case that claims "With one worker, readFile goes to the back of the queue between its jobs, so a later stat wins."
    outcomes:
    - [read, stat]
  pool/read-file-takes-four-jobs:
    reason: It breaks the rule pool-trips, and fails the case that claims "With one worker, readFile goes to the back of the queue between its jobs, so a later stat wins."
    outcomes:
    - [after 0 stats]
    - [after 92 stats]
  pool/readdir-takes-one-job:
    reason: It breaks the rule pool-trips, and fails the case that claims "With one worker, readFile goes to the back of the queue between its jobs, so a later stat wins."
    outcomes:
    - [after 16 stats]
    - [after 2 stats]
    - [after 8 stats]
  signals/arrives-in-poll:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    outcomes:
    - [sent, promise, immediate]
    - [sent, promise, immediate, <signal 1>]
  signals/needs-a-live-loop:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    flaky: true
    outcomes:
    - [sent, exit, <signal 1>]
  signals/overdue-timer-goes-first:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    outcomes:
    - [timer]
  signals/removed-listener-drops-the-signal:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    flaky: true
    outcomes:
    - [<signal 1>]
    - [immediate, <signal 1>]
  signals/served-last-in-poll:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    outcomes:
    - [message]
    - [message, <signal 1>]
  signals/signal-from-a-listener-waits:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    outcomes:
    - [immediate]
    - [immediate, <signal 12>]
    - [immediate, signal 1]
    - [immediate, signal 1, <signal 12>]
    - [immediate, signal 1, signal 2]
  signals/signal-holds-nothing-alive:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    flaky: true
    outcomes:
    - [exit, <signal 12>]
  signals/signal-waits-for-poll:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    outcomes:
    - [script, tick, immediate]
    - [script, tick, immediate, <signal 12>]
  signals/signals-keep-their-order:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    outcomes:
    - []
    - [<signal 1>]
  signals/two-signals-are-not-merged:
    reason: It breaks the rule signals-come-last-in-poll, and fails the case that claims "With nothing else to wait for, the process ends before its signal arrives."
    outcomes:
    - []
  throws/engine-task-may-run-abandoned-ticks:
    reason: It breaks the rule throw-abandons-drain, and fails the case that claims "When a tick between two immediates throws, the second immediate runs before the remaining tick."
    outcomes:
    - [tick, immediate, message]
  throws/io-callback-leaves-its-ticks-to-check:
    reason: It breaks the rule throw-abandons-drain, and fails the case that claims "When a tick between two immediates throws, the second immediate runs before the remaining tick."
    outcomes:
    - [tick, caught, immediate]
  throws/next-io-callback-overtakes-the-ticks:
    reason: It breaks the rule throw-abandons-drain, and fails the case that claims "When a tick between two immediates throws, the second immediate runs before the remaining tick."
    outcomes:
    - [first, second, tick, caught]
  throws/overdue-timer-overtakes-the-rest:
    reason: It breaks the rule throw-abandons-drain, and fails the case that claims "When a tick between two immediates throws, the second immediate runs before the remaining tick."
    outcomes:
    - [caught, tick, job, timer, immediate]
  throws/tick-between-immediates-throws:
    reason: It breaks the rule throw-abandons-drain, and fails the case that claims "When a tick between two immediates throws, the second immediate runs before the remaining tick."
    outcomes:
    - [a, caught, tick, b]
  throws/tick-between-timers-throws:
    reason: It breaks the rule throw-abandons-drain, and fails the case that claims "When a tick between two immediates throws, the second immediate runs before the remaining tick."
    outcomes:
    - [a, caught, tick, b]
  articles/uncaught-overflow-is-fatal:
    reason: It breaks the rule uncaught-exception-exits, and fails the case that claims "A handled throw keeps the loop alive for one more check phase, so an unreferenced immediate runs."
    outcomes:
    - [start, timer, <exit 1>]
  modules/entry-throw-is-an-exception:
    reason: It breaks the rule uncaught-exception-exits, and fails the case that claims "A handled throw keeps the loop alive for one more check phase, so an unreferenced immediate runs."
    outcomes:
    - [rejection]
  throws/fatal-emits-exit-but-not-before-exit:
    reason: It breaks the rule uncaught-exception-exits, and fails the case that claims "A handled throw keeps the loop alive for one more check phase, so an unreferenced immediate runs."
    outcomes:
    - [<exit 1>]
  throws/fatal-in-script:
    reason: It breaks the rule uncaught-exception-exits, and fails the case that claims "A handled throw keeps the loop alive for one more check phase, so an unreferenced immediate runs."
    outcomes:
    - [script, job, timer, tick, <exit 1>]
  throws/handled-in-script-still-drains:
    reason: It breaks the rule uncaught-exception-exits, and fails the case that claims "A handled throw keeps the loop alive for one more check phase, so an unreferenced immediate runs."
    outcomes:
    - [caught, job, timer, tick]
  throws/handled-throw-grants-one-more-turn:
    reason: It breaks the rule uncaught-exception-exits, and fails the case that claims "A handled throw keeps the loop alive for one more check phase, so an unreferenced immediate runs."
    outcomes:
    - [caught]
  throws/throw-in-listener-exits-with-seven:
    reason: It breaks the rule uncaught-exception-exits, and fails the case that claims "A handled throw keeps the loop alive for one more check phase, so an unreferenced immediate runs."
    outcomes:
    - [caught, <exit 1>]
  zlib/trailer-follows-end-callback:
    reason: It breaks the rule zlib-streams-use-the-pool, and fails the case that claims "Two compressors work side by side and call back in either order, but after the script's promise."
    outcomes:
    - [flushed, trailer, end callback, end]
  zlib/two-compressors-race:
    reason: It breaks the rule zlib-streams-use-the-pool, and fails the case that claims "Two compressors work side by side and call back in either order, but after the script's promise."
    outcomes:
    - [a, b, promise]
  zlib/write-calls-back-in-poll:
    reason: It breaks the rule zlib-streams-use-the-pool, and fails the case that claims "Two compressors work side by side and call back in either order, but after the script's promise."
    outcomes:
    - [timer, immediate]
  http/end-callback-precedes-finish:
    reason: It goes wrong in the topic http, and fails the case that claims "An idle HTTP server reports its close in a tick, and not in the close phase."
    outcomes:
    - [finish, callback]
  http/handler-runs-tick-before-promise:
    reason: It goes wrong in the topic http, and fails the case that claims "An idle HTTP server reports its close in a tick, and not in the close phase."
    outcomes:
    - [promise, tick]
  http/handler-throw-is-uncaught:
    reason: It goes wrong in the topic http, and fails the case that claims "An idle HTTP server reports its close in a tick, and not in the close phase."
    outcomes:
    - [handler, '400']
  http/idle-server-closes-in-a-tick:
    reason: It goes wrong in the topic http, and fails the case that claims "An idle HTTP server reports its close in a tick, and not in the close phase."
    outcomes:
    - [immediate, close]
  modules/before-exit-can-settle-await:
    reason: It goes wrong in the topic modules, and fails the case that claims "Awaiting an unreferenced timer does not keep the loop alive."
    outcomes:
    - [<exit 1>]
  modules/cached-import-overtakes-new:
    reason: It goes wrong in the topic modules, and fails the case that claims "Awaiting an unreferenced timer does not keep the loop alive."
    outcomes:
    - [new, cached]
  modules/entry-throw-lets-microtasks-run:
    reason: It goes wrong in the topic modules, and fails the case that claims "Awaiting an unreferenced timer does not keep the loop alive."
    outcomes:
    - [promise, tick, <exit 1>]
  modules/entry-tick-beats-timer:
    reason: It goes wrong in the topic modules, and fails the case that claims "Awaiting an unreferenced timer does not keep the loop alive."
    outcomes:
    - [timer, tick]
  modules/stuck-dynamic-import-exits-0:
    reason: It goes wrong in the topic modules, and fails the case that claims "Awaiting an unreferenced timer does not keep the loop alive."
    outcomes:
    - [started, <exit 1>]
  modules/tick-beats-import-of-built-in:
    reason: It goes wrong in the topic modules, and fails the case that claims "Awaiting an unreferenced timer does not keep the loop alive."
    outcomes:
    - [tick, imported, promise]
  modules/unref-timer-does-not-hold-await:
    reason: It goes wrong in the topic modules, and fails the case that claims "Awaiting an unreferenced timer does not keep the loop alive."
    outcomes:
    - [resumed]
  modules/unsettled-await-exits-13:
    reason: It goes wrong in the topic modules, and fails the case that claims "Awaiting an unreferenced timer does not keep the loop alive."
    outcomes:
    - [waiting, <exit 1>]
  modules/unsettled-await-keeps-own-exit-code:
    reason: It goes wrong in the topic modules, and fails the case that claims "Awaiting an unreferenced timer does not keep the loop alive."
    outcomes:
    - [waiting, <exit 1>]
  net/datagram-close-is-a-tick:
    reason: It goes wrong in the topic net, and fails the case that claims "An idle server reports its close in a tick, ahead of immediates."
    outcomes:
    - [immediate, close]
  net/pending-callbacks-in-order:
    reason: It goes wrong in the topic net, and fails the case that claims "An idle server reports its close in a tick, ahead of immediates."
    outcomes:
    - [peer, client, tick]
  net/pending-phase-repeats-after-poll:
    reason: It goes wrong in the topic net, and fails the case that claims "An idle server reports its close in a tick, ahead of immediates."
    outcomes:
    - [client, immediate, peer]
  net/server-close-is-a-tick:
    reason: It goes wrong in the topic net, and fails the case that claims "An idle server reports its close in a tick, ahead of immediates."
    outcomes:
    - [immediate, close]
  net/server-close-waits-for-connections:
    reason: It goes wrong in the topic net, and fails the case that claims "An idle server reports its close in a tick, ahead of immediates."
    outcomes:
    - [destroying, socket, server]
  ports/backlog-raises-the-batch-limit:
    reason: It goes wrong in the topic ports, and fails the case that claims "An unreferenced port does not keep the loop alive, even with a message waiting."
    outcomes:
    - [immediate after 256]
  ports/channel-made-in-poll-waits-a-poll:
    reason: It goes wrong in the topic ports, and fails the case that claims "An unreferenced port does not keep the loop alive, even with a message waiting."
    outcomes:
    - [young, immediate]
  ports/channel-made-in-pool-callback-goes-first:
    reason: It goes wrong in the topic ports, and fails the case that claims "An unreferenced port does not keep the loop alive, even with a message waiting."
    outcomes:
    - [old, young]
  ports/close-callback-is-a-listener:
    reason: It goes wrong in the topic ports, and fails the case that claims "An unreferenced port does not keep the loop alive, even with a message waiting."
    outcomes:
    - [script, old listener, callback, new listener, immediate]
  ports/message-from-pool-callback-arrives-in-this-poll:
    reason: It goes wrong in the topic ports, and fails the case that claims "An unreferenced port does not keep the loop alive, even with a message waiting."
    outcomes:
    - [stat, immediate, message]
  ports/overdue-timer-beats-message:
    reason: It goes wrong in the topic ports, and fails the case that claims "An unreferenced port does not keep the loop alive, even with a message waiting."
    outcomes:
    - [message, timer]
  ports/peer-closes-one-iteration-later:
    reason: It goes wrong in the topic ports, and fails the case that claims "An unreferenced port does not keep the loop alive, even with a message waiting."
    outcomes:
    - [port1, port2, immediate 1, immediate 2]
  ports/port-closed-before-poll-gets-nothing:
    reason: It goes wrong in the topic ports, and fails the case that claims "An unreferenced port does not keep the loop alive, even with a message waiting."
    outcomes:
    - [message, close]
  ports/port-is-emptied-before-the-next:
    reason: It goes wrong in the topic ports, and fails the case that claims "An unreferenced port does not keep the loop alive, even with a message waiting."
    outcomes:
    - [a1, b1, a2, b2]
  ports/removing-the-last-listener-pauses-the-port:
    reason: It goes wrong in the topic ports, and fails the case that claims "An unreferenced port does not keep the loop alive, even with a message waiting."
    outcomes:
    - [<killed>]
  ports/reply-to-later-port-arrives-in-this-poll:
    reason: It goes wrong in the topic ports, and fails the case that claims "An unreferenced port does not keep the loop alive, even with a message waiting."
    outcomes:
    - [request, immediate, reply]
  ports/self-feeding-port-stops-at-1000:
    reason: It goes wrong in the topic ports, and fails the case that claims "An unreferenced port does not keep the loop alive, even with a message waiting."
    outcomes:
    - [immediate after 256]
  ports/started-port-drops-unheard-messages:
    reason: It goes wrong in the topic ports, and fails the case that claims "An unreferenced port does not keep the loop alive, even with a message waiting."
    outcomes:
    - [lost]
  ports/unread-message-holds-back-the-close:
    reason: It goes wrong in the topic ports, and fails the case that claims "An unreferenced port does not keep the loop alive, even with a message waiting."
    outcomes:
    - [close, listening]
  ports/unreferenced-port-misses-its-message:
    reason: It goes wrong in the topic ports, and fails the case that claims "An unreferenced port does not keep the loop alive, even with a message waiting."
    outcomes:
    - [script, message]
  rejections/handled-comes-at-end-of-drain:
    reason: It goes wrong in the topic rejections, and fails the case that claims "A catch added by a timer comes too late to save the process."
    outcomes:
    - [unhandled a, attached, caught, immediate, handled]
  rejections/handler-in-a-timer-is-too-late:
    reason: It goes wrong in the topic rejections, and fails the case that claims "A catch added by a timer comes too late to save the process."
    outcomes:
    - [<exit 1>]
  rejections/late-handler-gives-rejection-handled:
    reason: It goes wrong in the topic rejections, and fails the case that claims "A catch added by a timer comes too late to save the process."
    outcomes:
    - [unhandled a, handled false]
  rejections/sibling-handled-by-listener-is-still-reported:
    reason: It goes wrong in the topic rejections, and fails the case that claims "A catch added by a timer comes too late to save the process."
    outcomes:
    - [unhandled a, unhandled b, caught b, handled]
  throws/batch-resumes-before-timers:
    reason: It goes wrong in the topic throws, and fails the case that claims "After a handled throw, the next immediate runs before the thrower's tick."
    outcomes:
    - [caught, timer, b]
  throws/earlier-immediate-does-not-pull-in-next-batch:
    reason: It goes wrong in the topic throws, and fails the case that claims "After a handled throw, the next immediate runs before the thrower's tick."
    outcomes:
    - [caught, timer, b, nested]
  throws/last-immediate-pulls-in-next-batch:
    reason: It goes wrong in the topic throws, and fails the case that claims "After a handled throw, the next immediate runs before the thrower's tick."
    outcomes:
    - [caught, tick, timer, nested]
  throws/next-immediate-runs-before-the-drain:
    reason: It goes wrong in the topic throws, and fails the case that claims "After a handled throw, the next immediate runs before the thrower's tick."
    outcomes:
    - [a, caught, tick, b, c]
  throws/sibling-timer-runs-before-the-drain:
    reason: It goes wrong in the topic throws, and fails the case that claims "After a handled throw, the next immediate runs before the thrower's tick."
    outcomes:
    - [a, caught, tick, b]
  fs/missing-file-rejects-from-poll:
    reason: line 1 is "ENOENT", where only "turns" can come
    outcomes:
    - [ENOENT, turns]
  async-context/exception-listener-sees-the-store:
    reason: line 1 is "caught undefined", where only "caught red" can come
    outcomes:
    - [caught undefined, next undefined]
  ticks/tick-wins-in-every-fs-callback:
    reason: line 1 is "job 1", where only "tick 1" can come
    outcomes:
    - [job 1, job 2, job 3, job 4, tick 1, tick 2, tick 3, tick 4]
    - [job 1, job 2, job 3, tick 1, tick 2, tick 3, job 4, tick 4]
    - [job 1, tick 1, job 2, tick 2, job 3, tick 3, job 4, tick 4]
  stdout/cork-holds-back-console:
    reason: line 1 is "logged", where only "direct" can come
    outcomes:
    - [logged, direct]
  timers/emptied-list-loses-its-key:
    reason: line 1 is "new", where only "other" can come
    outcomes:
    - [new, other]
  async-context/exit-hides-the-store-from-later-work:
    reason: line 1 is "red", where only "undefined" can come
    outcomes:
    - [red, red]
  pool/no-random-bytes-call-back-at-once:
    reason: line 1 is "returned", where only "callback" can come
    outcomes:
    - [returned, callback]
  exit/ref-revives:
    reason: line 1 is "timer", where only "beforeExit" can come
    flaky: true
    outcomes:
    - [timer, beforeExit]
  articles/pending-callback-against-a-timer:
    reason: line 1 is "timer", where only "finish" can come
    outcomes:
    - [timer, finish]
  abort/timeout-signal-holds-nothing:
    reason: line 2 is "abort", where only the end can come
    outcomes:
    - [script, abort]
  warnings/late-handler-gives-a-warning:
    reason: line 2 is "immediate", where only "PromiseRejectionHandledWarning" can come
    outcomes:
    - [unhandled, immediate]
  intervals/period-does-not-grow:
    reason: line 2 is "immediate", where only "lap" can come
    outcomes:
    - [lap, immediate, lap, immediate, lap, immediate, lap]
    - [lap, immediate, lap, immediate, lap, lap, immediate]
  phases/unreferenced-immediate-lets-poll-sleep:
    reason: line 2 is "slept", where only the end can come
    outcomes:
    - [timer, slept]
  unref/overdue-timer-alone-never-runs:
    reason: line 2 is "timer", where only the end can come
    outcomes:
    - [script, timer]
