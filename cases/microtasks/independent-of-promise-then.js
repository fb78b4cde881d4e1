/*---
claim: queueMicrotask does not go through Promise.prototype.then.
rule: microtasks-in-order
source: HTML, perform a microtask checkpoint
level: spec
link: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#microtask-queuing
features: [queue-microtask, promises]
expect: [microtask]
forbid: [then called, microtask]
---*/
const { then } = Promise.prototype;
Promise.prototype.then = function (...args) {
  console.log('then called');
  return then.apply(this, args);
};
queueMicrotask(() => console.log('microtask'));
Promise.prototype.then = then;
