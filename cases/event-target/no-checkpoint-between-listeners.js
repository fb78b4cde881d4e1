/*---
claim: When a script dispatches an event, no microtask runs between the listeners.
rule: dispatch-is-synchronous
source: DOM Standard, Dispatching events
level: spec
link:
  - https://dom.spec.whatwg.org/#dispatching-events
  - https://tc39.es/ecma262/#sec-jobs
features: [promises, event-target]
expect: [a, b, job]
forbid: [a, job, b]
---*/
const target = new EventTarget();
target.addEventListener('x', () => {
  console.log('a');
  Promise.resolve().then(() => console.log('job'));
});
target.addEventListener('x', () => console.log('b'));
target.dispatchEvent(new Event('x'));
