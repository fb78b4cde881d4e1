/*---
claim: A pass that runs a due timer leaves a distant timer waiting.
rule: timer-waits-its-delay
source: Node docs, Timers
level: observed
features: [timers]
expect: [near, next pass]
forbid: [near, far, next pass]
---*/
const far = setTimeout(() => console.log('far'), 1000);
setTimeout(() => {
  console.log('near');
  setTimeout(() => {
    console.log('next pass');
    clearTimeout(far);
  }, 5);
}, 1);
