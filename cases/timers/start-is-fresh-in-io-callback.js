/*---
claim: In a slow I/O callback, each timer counts from its own call.
rule: timer-start-reads-the-clock
source: Node, lib/internal/timers.js
level: observed
features: [timers, clock, fs]
expect: [old 8 ms, new 2 ms]
forbid: [new 2 ms, old 8 ms]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.stat(__filename, () => {
  setTimeout(() => console.log('old 8 ms'), 8);
  block(12);
  setTimeout(() => console.log('new 2 ms'), 2);
});
