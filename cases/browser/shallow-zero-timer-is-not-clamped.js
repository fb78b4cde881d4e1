/*---
claim: Five timers deep, a zero timer may still overtake an earlier 4 ms timer.
rule: nested-timers-wait-4-ms
source: HTML, timer initialization steps
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers]
expect:
  - [zero, four, five]
  - [four, zero, five]
forbid: [five, zero, four]
---*/
function nest(depth) {
  if (depth < 5) return setTimeout(nest, 0, depth + 1);
  setTimeout(() => console.log('four'), 4);
  setTimeout(() => console.log('zero'), 0);
  setTimeout(() => console.log('five'), 5);
}
nest(0);
