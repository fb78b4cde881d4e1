/*---
claim: Three thousand microtasks queued at once run in order.
rule: microtasks-in-order
source: HTML, perform a microtask checkpoint
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
  - https://html.spec.whatwg.org/multipage/webappapis.html#hostenqueuepromisejob
features: [queue-microtask, promises]
expect: [in order 3000]
forbid: [in order 1024]
---*/
let inOrder = 0;
for (let i = 0; i < 3000; i++)
  queueMicrotask(() => {
    if (i === inOrder) inOrder++;
  });
Promise.resolve().then(() => console.log('in order', inOrder));
