/*---
claim: queueMicrotask throws a TypeError at once for a callback that is not a function.
rule: microtasks-in-order
source: HTML, perform a microtask checkpoint
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
features: [queue-microtask]
expect: [TypeError, end]
forbid: [end]
---*/
try {
  queueMicrotask('text');
} catch (error) {
  console.log(error.name);
}
console.log('end');
