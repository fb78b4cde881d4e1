/*---
claim: stopImmediatePropagation skips the later listeners.
rule: dispatch-is-synchronous
source: DOM Standard, Dispatching events
level: spec
link: https://dom.spec.whatwg.org/#dispatching-events
features: [event-target]
expect: [a, end]
forbid: [a, b, end]
---*/
const target = new EventTarget();
target.addEventListener('x', (event) => {
  console.log('a');
  event.stopImmediatePropagation();
});
target.addEventListener('x', () => console.log('b'));
target.dispatchEvent(new Event('x'));
console.log('end');
