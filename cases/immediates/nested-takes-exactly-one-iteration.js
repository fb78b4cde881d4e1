/*---
claim: A nested immediate runs in the very next iteration, between two successive timers phases.
rule: immediate-waits-for-next-check
source: Node docs, setImmediate
level: observed
features: [timers, immediate, clock]
expect: [timer 1, nested, timer 2]
forbid: [timer 1, timer 2, nested]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => {
  setImmediate(() => console.log('nested'));
  setTimeout(() => {
    console.log('timer 1');
    setTimeout(() => console.log('timer 2'), 1);
    block(4);
  }, 1);
  block(4);
});
