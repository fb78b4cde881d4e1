/*---
claim: A 250 ms timer holds the loop for its whole delay, and a timer of an hour stays behind it.
rule: timer-waits-its-delay
source: Node docs, Timers
level: observed
features: [timers]
expect: [waited]
forbid: [far, waited]
---*/
const far = setTimeout(() => console.log('far'), 3600000);
setTimeout(() => {
  console.log('waited');
  clearTimeout(far);
}, 250);
