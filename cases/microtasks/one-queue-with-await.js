/*---
claim: A queueMicrotask callback runs after an await that suspended earlier and before one that
  suspends later.
rule: microtasks-in-order
source: HTML, perform a microtask checkpoint
level: spec
link:
  - https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
  - https://html.spec.whatwg.org/multipage/webappapis.html#hostenqueuepromisejob
features: [queue-microtask, async-await]
expect: [await 1, microtask, await 2]
forbid: [microtask, await 1, await 2]
---*/
const resume = async (label) => {
  await null;
  console.log(label);
};
resume('await 1');
queueMicrotask(() => console.log('microtask'));
resume('await 2');
