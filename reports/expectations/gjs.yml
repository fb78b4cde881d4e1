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
- stdout
- streams
- timer-close
- timer-id
- timer-number
- timers-promises
- unref
- util
- web-streams
- zlib
cases:
  modules/await-holds-back-only-dependents:
    reason: It breaks the rule modules-run-once-in-order, and fails the case that claims "Await in a deep import holds back its own importers, not a module written after them."
    outcomes:
    - [slept, plain, dependent]
  async/delegation-adds-one-turn:
    reason: It goes wrong in programs that use the feature async-await, and fails the case that claims "A later import runs while an earlier one is awaiting."
    outcomes:
    - [turn 1, turn 2, turn 3, done]
  for-await/rejected-value-closes-sync-iterator:
    reason: It goes wrong in programs that use the feature async-await, and fails the case that claims "A later import runs while an earlier one is awaiting."
    outcomes:
    - [caught]
  modules/sibling-does-not-wait-for-await:
    reason: It goes wrong in programs that use the feature async-await, and fails the case that claims "A later import runs while an earlier one is awaiting."
    outcomes:
    - [awaiting, awaited, plain]
  modules/unsettled-await-exits-13:
    reason: It goes wrong in programs that use the feature async-await, and fails the case that claims "A later import runs while an earlier one is awaiting."
    outcomes:
    - [<killed>]
  intervals/fractional-period-is-one:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [clock stuck, timeout]
  intervals/receiver-is-the-handle:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - ['false', 'false']
  intervals/rejoins-behind-inner-timeout:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [lap 1, lap 2, timeout]
  intervals/zero-period-lets-timeout-in:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [starved, timeout]
  throws/fatal-in-interval:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [lap]
  timers/cleared-head-keeps-list-key:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [due at 12, due at 20]
  timers/fraction-below-one-is-one:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [0.5 ms, 1 ms]
  timers/list-runs-as-a-batch:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [old 2 ms, 1 ms, new 2 ms]
  timers/lists-do-not-interleave:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [a 1, b 1, a 2, b 2]
  timers/missing-is-one:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [missing, before, after]
  timers/nan-is-one:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [NaN, before, after]
  timers/negative-is-one:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [negative, before, after]
  timers/nesting-does-not-clamp:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [1 ms, 3 ms, 1 ms]
  timers/non-numeric-values-are-one:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - ['null', object, word, before, 'true', after]
  timers/overdue-run-by-deadline:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [short 1, long, short 2]
  timers/overflow-does-not-wrap:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [after]
  timers/overflow-is-one:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [overflow, before, after]
  timers/receiver-is-the-handle:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - ['false']
  timers/zero-is-one:
    reason: It goes wrong in programs that use the feature timers, and fails the case that claims "A delay of 0 is 1 ms, so it does not overtake an earlier 1 ms timer."
    outcomes:
    - [0 ms, 1 ms]
