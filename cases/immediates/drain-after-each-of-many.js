/*---
claim: Each of five immediates is followed by its own drain, not only the first.
rule: drain-between-immediates
source: Node, lib/internal/timers.js
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate, next-tick]
expect: [immediate, tick, immediate, tick, immediate, tick, immediate, tick, immediate, tick]
forbid: [immediate, tick, immediate, immediate, immediate, immediate, tick, tick, tick, tick]
---*/
for (let i = 0; i < 5; i++)
  setImmediate(() => {
    console.log('immediate');
    process.nextTick(() => console.log('tick'));
  });
