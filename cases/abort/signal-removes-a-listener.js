/*---
claim: Aborting removes at once a listener that was added with that signal.
rule: dispatch-is-synchronous
source: DOM Standard, Aborting ongoing activities
level: spec
link: https://dom.spec.whatwg.org/#interface-eventtarget
features: [event-target, abort]
expect: [heard, end]
forbid: [heard, heard, end]
---*/
const controller = new AbortController();
const { signal } = controller;
const target = new EventTarget();
target.addEventListener('x', () => console.log('heard'), { signal });
target.dispatchEvent(new Event('x'));
controller.abort();
target.dispatchEvent(new Event('x'));
console.log('end');
