/*---
claim: dispatchEvent calls its listeners in order before it returns.
rule: dispatch-is-synchronous
source: DOM Standard, Dispatching events
level: spec
link: https://dom.spec.whatwg.org/#dispatching-events
features: [event-target]
expect: [a, b, after dispatch]
forbid: [after dispatch, a, b]
---*/
const target = new EventTarget();
target.addEventListener('x', () => console.log('a'));
target.addEventListener('x', () => console.log('b'));
target.dispatchEvent(new Event('x'));
console.log('after dispatch');
