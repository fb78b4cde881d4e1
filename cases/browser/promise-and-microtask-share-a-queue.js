/*---
claim: Inside a browser task, promise jobs and queueMicrotask callbacks run in the order queued.
rule: microtasks-in-order
source: HTML, HostEnqueuePromiseJob
level: spec
link: https://html.spec.whatwg.org/multipage/webappapis.html#perform-a-microtask-checkpoint
profile: browser
features: [timers, queue-microtask, promises]
expect: [microtask 1, promise, microtask 2]
forbid: [microtask 1, microtask 2, promise]
---*/
setTimeout(() => {
  queueMicrotask(() => console.log('microtask 1'));
  Promise.resolve().then(() => console.log('promise'));
  queueMicrotask(() => console.log('microtask 2'));
}, 0);
