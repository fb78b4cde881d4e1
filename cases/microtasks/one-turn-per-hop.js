/*---
claim: A chain of queueMicrotask calls advances one link for each link of a promise chain.
rule: microtasks-in-order
source: HTML, perform a microtask checkpoint
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
  - https://html.spec.whatwg.org/multipage/webappapis.html#hostenqueuepromisejob
features: [queue-microtask, promises]
expect: [hop 1, job 1, hop 2, job 2]
forbid: [hop 1, hop 2, job 1, job 2]
---*/
queueMicrotask(() => {
  console.log('hop 1');
  queueMicrotask(() => console.log('hop 2'));
});
Promise.resolve()
  .then(() => console.log('job 1'))
  .then(() => console.log('job 2'));
