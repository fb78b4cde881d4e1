/*---
claim: An object with handleEvent is called in its place among function listeners.
rule: dispatch-is-synchronous
source: DOM Standard, Dispatching events
level: spec
link: https://dom.spec.whatwg.org/#dispatching-events
features: [event-target]
expect: [a, object, b]
forbid: [a, b]
---*/
const target = new EventTarget();
target.addEventListener('x', () => console.log('a'));
target.addEventListener('x', { handleEvent: () => console.log('object') });
target.addEventListener('x', () => console.log('b'));
target.dispatchEvent(new Event('x'));
