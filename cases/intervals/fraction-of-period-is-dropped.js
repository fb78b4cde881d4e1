/*---
claim: An interval of 2.9 ms shares the 2 ms list.
rule: timer-delay-coercion
source: Node docs, setTimeout
level: observed
features: [timers]
expect: [lap, timeout]
forbid: [timeout, lap]
---*/
const beat = setInterval(() => {
  console.log('lap');
  clearInterval(beat);
}, 2.9);
setTimeout(() => console.log('timeout'), 2);
