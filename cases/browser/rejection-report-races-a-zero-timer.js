/*---
claim: The report of a rejection is a task of its own source, so a zero timer may come first.
rule: task-sources-are-free
source: HTML, notify about rejected promises
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model
profile: browser
features: [timers, promises]
expect:
  - [script, unhandled, timer]
  - [script, timer, unhandled]
forbid: [unhandled, script, timer]
---*/
addEventListener('unhandledrejection', () => console.log('unhandled'));
setTimeout(() => console.log('timer'), 0);
Promise.reject('boom');
console.log('script');
