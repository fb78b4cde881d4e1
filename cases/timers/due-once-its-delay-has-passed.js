/*---
claim: A 40 ms timer is due after a 42 ms block, so the delay is not stretched.
rule: timer-waits-its-delay
source: Node docs, Timers
level: observed
features: [timers, immediate, clock]
expect: [timer, immediate]
forbid: [immediate, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => console.log('timer'), 40);
setImmediate(() => console.log('immediate'));
block(42);
