/*---
claim: A timer that falls due during a batch of immediates waits for the whole batch.
rule: immediates-in-order
source: Node docs, setImmediate
level: observed
features: [timers, immediate, clock]
expect: [a, b, c, timer]
forbid: [a, timer, b, c]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => {
  console.log('a');
  setTimeout(() => console.log('timer'), 1);
  block(15);
});
setImmediate(() => console.log('b'));
setImmediate(() => console.log('c'));
