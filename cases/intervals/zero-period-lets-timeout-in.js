/*---
claim: An interval of 0 ms does not starve a short timeout.
rule: timer-delay-coercion
source: https://github.com/sinonjs/fake-timers/issues/522
level: observed
features: [timers]
expect: [timeout]
forbid: [starved]
---*/
let laps = 0;
const spin = setInterval(() => {
  if (++laps === 20) {
    console.log('starved');
    clearInterval(spin);
  }
}, 0);
setTimeout(() => {
  console.log('timeout');
  clearInterval(spin);
}, 3);
