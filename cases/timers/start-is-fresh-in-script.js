/*---
claim: A timer set after a long block counts from the call, so an older and longer timer is first.
rule: timer-start-reads-the-clock
source: Node, lib/internal/timers.js
level: observed
features: [timers, clock]
expect: [old 15 ms, new 1 ms]
forbid: [new 1 ms, old 15 ms]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => console.log('old 15 ms'), 15);
block(20);
setTimeout(() => console.log('new 1 ms'), 1);
