/*---
claim: A function added twice for one type runs once, in its first place.
rule: dispatch-is-synchronous
source: DOM Standard, Dispatching events
level: spec
link: https://dom.spec.whatwg.org/#interface-eventtarget
features: [event-target]
expect: [twin, other]
forbid: [twin, other, twin]
---*/
const target = new EventTarget();
const twin = () => console.log('twin');
target.addEventListener('x', twin);
target.addEventListener('x', () => console.log('other'));
target.addEventListener('x', twin);
target.dispatchEvent(new Event('x'));
