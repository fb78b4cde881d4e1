# Known failures, for loop-harness run --expectations. --update-expectations rewrites this file
# and keeps each reason. "flaky: true" marks a case that is wrong only in some runs. "lacks" lists
# the causes for which a case may be skipped.
format: 1
lacks:
- abort
- async-hooks
- atomics-wait
- broadcast-channel
- buffer
- clearInterval
- commonjs
- crypto
- diagnostics-channel
- dispose
- dns
- error-codes
- event-target
- events
- fetch
- fs
- http
- immediate
- net
- next-tick
- process-events
- process-exit
- queue-microtask
- refresh
- require
- setInterval
- stdout
- streams
- timer-close
- timers-promises
- unref
- util
- web-streams
- zlib
cases:
  for-await/body-error-beats-rejected-return:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [from body, <exit 1>]
  for-await/break-waits-for-return:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [after, closed]
  for-await/failed-destructuring-closes:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [caught, closed]
  for-await/generator-cleanup-can-await:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [after, cleaned]
  for-await/inner-finally-before-close-before-outer:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [inner, outer, closed]
  for-await/leaving-a-sync-generator-costs-two-turns:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [turn 1, turn 2, finally, after, turn 3, turn 4, turn 5]
  for-await/leaving-an-array-costs-a-turn:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [turn 1, turn 2, body, after, turn 3, turn 4]
  for-await/leaving-an-async-generator-costs-two-turns:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [turn 1, turn 2, after, turn 3, finally, turn 4, turn 5]
  for-await/natural-end-does-not-close:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [return, after]
  for-await/nested-loops-close-one-at-a-time:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [closing inner, closing outer, closed inner, closed outer]
  for-await/outer-continue-waits-for-return:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [a, b, closed, closed]
  for-await/plain-return-result-costs-a-turn:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [turn 1, body, after, turn 2, turn 3]
  for-await/rejected-return-replaces-break:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [after, <exit 1>]
  for-await/return-must-give-an-object:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [after]
  for-await/return-waits-for-return:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [returned, closed]
  for-await/throw-waits-for-return:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [caught, closed]
  modules/top-level-for-await-waits-for-close:
    reason: It breaks the rule for-await-awaits-return, and fails the case that claims "A loop that reaches the end of its iterator does not call return()."
    outcomes:
    - [after, closed]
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
  timers/nesting-does-not-clamp:
    reason: It breaks the rule timer-delay-coercion, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [1 ms, 3 ms, 1 ms]
  timers/non-numeric-values-are-one:
    reason: It breaks the rule timer-delay-coercion, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - ['null', object, word, before, 'true', after]
  timers/overflow-does-not-wrap:
    reason: It breaks the rule timer-delay-coercion, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [after]
  timers/overflow-is-one:
    reason: It breaks the rule timer-delay-coercion, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [before, after]
  timers/zero-is-one:
    reason: It breaks the rule timer-delay-coercion, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [0 ms, 1 ms]
  timers/cleared-head-keeps-list-key:
    reason: It goes wrong in the topic timers, and fails the case that claims "A timer's callback is called with its Timeout as this."
    outcomes:
    - [due at 12, due at 20]
  timers/list-runs-as-a-batch:
    reason: It goes wrong in the topic timers, and fails the case that claims "A timer's callback is called with its Timeout as this."
    outcomes:
    - [old 2 ms, 1 ms, new 2 ms]
  timers/lists-do-not-interleave:
    reason: It goes wrong in the topic timers, and fails the case that claims "A timer's callback is called with its Timeout as this."
    outcomes:
    - [a 1, b 1, a 2, b 2]
  timers/overdue-run-by-deadline:
    reason: It goes wrong in the topic timers, and fails the case that claims "A timer's callback is called with its Timeout as this."
    outcomes:
    - [short 1, long, short 2]
  timers/receiver-is-the-handle:
    reason: It goes wrong in the topic timers, and fails the case that claims "A timer's callback is called with its Timeout as this."
    outcomes:
    - ['false']
  modules/failed-import-is-remembered:
    reason: exit code 1 is not legal after this output
    outcomes:
    - [throwing, 'true', <exit 1>]
  modules/unsettled-await-exits-13:
    reason: still running at the time limit
    outcomes:
    - [<killed>]
  for-await/requests-past-the-end-are-all-answered:
    reason: the output ends at line 4, where only "d true" can come
    outcomes:
    - [a false, b true, c true]
