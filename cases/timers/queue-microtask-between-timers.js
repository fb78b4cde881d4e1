/*---
claim: A timer's queueMicrotask callback runs before the next timer.
rule: drain-between-timers
source: Node, lib/internal/timers.js
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, queue-microtask, clock]
expect: [timer, microtask, timer, microtask]
forbid: [timer, timer, microtask, microtask]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

function timer() {
  console.log('timer');
  queueMicrotask(() => console.log('microtask'));
}
setTimeout(timer, 1);
setTimeout(timer, 1);
block(4);
