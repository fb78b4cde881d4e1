/*---
claim: An interval does not wait for the promise of an async callback.
rule: interval-repeats
source: Node, lib/internal/timers.js
level: documented
link: https://nodejs.org/api/timers.html#setintervalcallback-delay-args
features: [timers, promises, async-await]
expect: [lap 1, lap 2, end]
forbid: [lap 1, end]
---*/
let laps = 0;
const beat = setInterval(async () => {
  console.log('lap', ++laps);
  if (laps === 2) {
    clearInterval(beat);
    console.log('end');
  }
  await new Promise(() => {});
}, 1);
