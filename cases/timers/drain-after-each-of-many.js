/*---
claim: Each of five due timers is followed by its own drain, not only the first.
rule: drain-between-timers
source: Node, lib/internal/timers.js
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, promises, clock]
expect: [timer, job, timer, job, timer, job, timer, job, timer, job]
forbid: [timer, job, timer, timer, timer, timer, job, job, job, job]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

for (let i = 0; i < 5; i++)
  setTimeout(() => {
    console.log('timer');
    Promise.resolve().then(() => console.log('job'));
  }, 1);
block(4);
