/*---
claim: An interval below 1 ms counts as 1 ms, so it cannot take eight laps within a 3 ms timeout.
rule: timer-delay-coercion
source: https://github.com/vitest-dev/vitest/issues/3463
level: observed
features: [timers]
expect: [timeout]
forbid: [clock stuck]
---*/
let laps = 0;
const spin = setInterval(() => {
  if (++laps === 8) {
    console.log('clock stuck');
    clearInterval(spin);
  }
}, 0.25);
setTimeout(() => {
  console.log('timeout');
  clearInterval(spin);
}, 3);
