/*---
claim: When a script dispatches an event, microtasks wait for all its listeners and for the script.
rule: listeners-run-synchronously
source: HTML, clean up after running script
level: spec
link:
  - https://dom.spec.whatwg.org/#dispatching-events
  - https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
profile: browser
features: [queue-microtask, event-target]
expect: [first, second, script, microtask]
forbid: [first, microtask, second, script]
---*/
const target = new EventTarget();
target.addEventListener('ping', () => {
  console.log('first');
  queueMicrotask(() => console.log('microtask'));
});
target.addEventListener('ping', () => console.log('second'));
target.dispatchEvent(new Event('ping'));
console.log('script');
