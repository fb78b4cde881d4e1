/*---
claim: An immediate queued from the drain between two immediates also waits an iteration.
rule: immediate-waits-for-next-check
source: Node docs, setImmediate
level: observed
features: [timers, immediate, next-tick, clock]
expect: [b, timer, from tick]
forbid: [b, from tick, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => {
  process.nextTick(() => setImmediate(() => console.log('from tick')));
  setTimeout(() => console.log('timer'), 1);
  block(4);
});
setImmediate(() => console.log('b'));
