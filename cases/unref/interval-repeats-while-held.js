/*---
claim: An unreferenced interval repeats while another interval holds the loop.
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: documented
link: https://nodejs.org/api/timers.html#timeoutunref
features: [timers, unref]
expect: [lap 1, lap 2, lap 3]
forbid: [lap 1]
---*/
const holder = setInterval(() => {}, 1000);
let laps = 0;
const beat = setInterval(() => {
  console.log('lap', ++laps);
  if (laps === 3) {
    clearInterval(beat);
    clearInterval(holder);
  }
}, 1).unref();
