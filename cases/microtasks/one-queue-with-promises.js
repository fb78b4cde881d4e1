/*---
claim: queueMicrotask callbacks keep their place among promise jobs.
rule: microtasks-in-order
source: https://github.com/sinonjs/fake-timers/issues/483
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
  - https://html.spec.whatwg.org/multipage/webappapis.html#hostenqueuepromisejob
features: [queue-microtask, promises]
expect: [microtask 1, job, microtask 2]
forbid: [microtask 1, microtask 2, job]
---*/
queueMicrotask(() => console.log('microtask 1'));
Promise.resolve().then(() => console.log('job'));
queueMicrotask(() => console.log('microtask 2'));
