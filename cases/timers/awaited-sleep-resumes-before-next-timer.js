/*---
claim: A function that awaits a timer resumes before the next timer of that delay.
rule: drain-between-timers
source: Node, lib/internal/timers.js
level: documented
features: [timers, promises, async-await, clock]
expect: [resumed, timer]
forbid: [timer, resumed]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

(async () => {
  await new Promise((resolve) => setTimeout(resolve, 2));
  console.log('resumed');
})();
setTimeout(() => console.log('timer'), 2);
block(5);
