/*---
claim: A function that awaits a timer resumes before the next timer of that delay.
rule: drain-between-timers
source: Node, lib/internal/timers.js
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, promises, async-await, clock]
expect: [timer, resumed, timer, resumed]
forbid: [timer, timer, resumed, resumed]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

async function sleeper() {
  await new Promise((resolve) => setTimeout(() => resolve(console.log('timer')), 2));
  console.log('resumed');
}
sleeper();
sleeper();
block(5);
