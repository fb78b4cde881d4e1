/*---
claim: An immediate queued by the last immediate's microtask waits an iteration.
rule: immediate-waits-for-next-check
source: Node docs, setImmediate
level: observed
features: [timers, immediate, promises, clock]
expect: [timer, from job]
forbid: [from job, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => {
  Promise.resolve().then(() => setImmediate(() => console.log('from job')));
  setTimeout(() => console.log('timer'), 1);
  block(4);
});
