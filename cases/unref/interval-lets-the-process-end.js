/*---
claim: The process does not wait for an unreferenced interval.
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: documented
link: https://nodejs.org/api/timers.html#timeoutunref
features: [timers, unref]
expect: [script]
forbid: [script, lap]
---*/
const beat = setInterval(() => {
  console.log('lap');
  clearInterval(beat);
}, 1500).unref();
console.log('script');
