/*---
claim: A listener removed during a dispatch is not called, unlike on an EventEmitter.
rule: dispatch-is-synchronous
source: DOM Standard, Dispatching events
level: spec
link: https://dom.spec.whatwg.org/#dispatching-events
features: [event-target]
expect: [a, c]
forbid: [a, b, c]
---*/
const target = new EventTarget();
const b = () => console.log('b');
target.addEventListener('x', () => {
  console.log('a');
  target.removeEventListener('x', b);
});
target.addEventListener('x', b);
target.addEventListener('x', () => console.log('c'));
target.dispatchEvent(new Event('x'));
