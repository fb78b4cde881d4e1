/*---
claim: A timer set late in a slow timer callback counts from the call, not from the start of the
  pass.
rule: timer-start-reads-the-clock
source: Node, lib/internal/timers.js
level: observed
features: [timers, clock]
expect: [old 10 ms, new 3 ms]
forbid: [new 3 ms, old 10 ms]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  setTimeout(() => console.log('old 10 ms'), 10);
  block(12);
  setTimeout(() => console.log('new 3 ms'), 3);
}, 1);
