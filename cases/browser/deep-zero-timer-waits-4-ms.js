/*---
claim: Six timers deep, a zero timer counts as 4 ms and stays behind an earlier 4 ms timer.
rule: nested-timers-wait-4-ms
source: HTML, timer initialization steps
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers]
expect: [four, zero]
forbid: [zero, four]
---*/
function nest(depth) {
  if (depth < 6) return setTimeout(nest, 0, depth + 1);
  setTimeout(() => console.log('four'), 4);
  setTimeout(() => console.log('zero'), 0);
}
nest(0);
