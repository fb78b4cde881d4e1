/*---
claim: dispatchEvent returns false when a listener has cancelled the event.
rule: dispatch-is-synchronous
source: DOM Standard, Dispatching events
level: spec
link: https://dom.spec.whatwg.org/#dispatching-events
features: [event-target]
expect: [false]
forbid: [true]
---*/
const target = new EventTarget();
target.addEventListener('x', (event) => event.preventDefault());
console.log(target.dispatchEvent(new Event('x', { cancelable: true })));
