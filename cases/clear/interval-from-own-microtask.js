/*---
claim: An interval that has already rejoined its list can be cleared from its own microtask.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link:
  - https://nodejs.org/api/timers.html#clearintervaltimeout
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, promises]
expect: [lap, end]
forbid: [lap, lap, end]
---*/
const beat = setInterval(() => {
  console.log('lap');
  Promise.resolve().then(() => {
    clearInterval(beat);
    setTimeout(() => console.log('end'), 6);
  });
}, 2);
