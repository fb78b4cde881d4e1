/*---
claim: A message task starts the count of nested timers again, so a zero timer may overtake a 3 ms one.
rule: nested-timers-wait-4-ms
source: HTML, timer initialization steps
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
profile: browser
features: [timers, message-channel]
expect:
  - [zero, three, four]
  - [three, zero, four]
forbid: [four, zero, three]
---*/
const { port1, port2 } = new MessageChannel();
port2.onmessage = () => {
  setTimeout(() => console.log('three'), 3);
  setTimeout(() => console.log('zero'), 0);
  setTimeout(() => console.log('four'), 4);
};
function nest(depth) {
  if (depth < 7) setTimeout(nest, 0, depth + 1);
  else port1.postMessage(null);
}
nest(0);
