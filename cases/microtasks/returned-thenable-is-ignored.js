/*---
claim: queueMicrotask does not adopt a thenable that its callback returns.
rule: microtasks-in-order
source: HTML, perform a microtask checkpoint
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
features: [queue-microtask]
expect: [microtask]
forbid: [microtask, adopted]
---*/
queueMicrotask(() => {
  console.log('microtask');
  return { then: () => console.log('adopted') };
});
