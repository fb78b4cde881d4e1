/*---
claim: An event dispatched by a listener is delivered before the outer event's next listener.
rule: dispatch-is-synchronous
source: DOM Standard, Dispatching events
level: spec
link: https://dom.spec.whatwg.org/#dispatching-events
features: [event-target]
expect: [outer 1, inner, outer 2]
forbid: [outer 1, outer 2, inner]
---*/
const target = new EventTarget();
target.addEventListener('y', () => console.log('inner'));
target.addEventListener('x', () => {
  console.log('outer 1');
  target.dispatchEvent(new Event('y'));
});
target.addEventListener('x', () => console.log('outer 2'));
target.dispatchEvent(new Event('x'));
