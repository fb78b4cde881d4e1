/*---
claim: A listener added with once hears only the first event.
rule: dispatch-is-synchronous
source: DOM Standard, Dispatching events
level: spec
link: https://dom.spec.whatwg.org/#dispatching-events
features: [event-target]
expect: [once, always, always]
forbid: [once, always, once, always]
---*/
const target = new EventTarget();
target.addEventListener('x', () => console.log('once'), { once: true });
target.addEventListener('x', () => console.log('always'));
target.dispatchEvent(new Event('x'));
target.dispatchEvent(new Event('x'));
