/*---
claim: A 2 ms timer that joins an older list runs before a 1 ms timer that was set earlier.
rule: timer-list-runs-as-a-batch
source: Node, lib/internal/timers.js
level: observed
features: [timers, clock]
expect: [old 2 ms, new 2 ms, 1 ms]
forbid: [old 2 ms, 1 ms, new 2 ms]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => console.log('old 2 ms'), 2);
block(5);
setTimeout(() => console.log('1 ms'), 1);
setTimeout(() => console.log('new 2 ms'), 2);
block(5);
