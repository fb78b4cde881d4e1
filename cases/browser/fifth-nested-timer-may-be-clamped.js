/*---
claim: Four timers deep, a zero timer may be clamped (in Firefox) and lose to a later one from a
  message.
rule: nested-timers-wait-4-ms
source: HTML, timer initialization steps
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers]
expect:
  - [deep, fresh, end]
  - [fresh, deep, end]
forbid: [end, deep, fresh]
---*/
onmessage = () => {
  setTimeout(() => console.log('fresh'), 0);
  setTimeout(() => console.log('end'), 4);
};
function nest(depth) {
  if (depth < 4) return setTimeout(nest, 0, depth + 1);
  setTimeout(() => console.log('deep'), 0);
  postMessage(null, '*');
}
nest(0);
