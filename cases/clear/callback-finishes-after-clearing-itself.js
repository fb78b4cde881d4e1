/*---
claim: Clearing a running interval does not stop its callback or cancel its ticks.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link:
  - https://nodejs.org/api/timers.html#clearintervaltimeout
  - https://nodejs.org/api/process.html#processnexttickcallback-args
features: [timers, next-tick]
expect: [after clear, tick]
forbid: [after clear]
---*/
const beat = setInterval(() => {
  process.nextTick(() => console.log('tick'));
  clearInterval(beat);
  console.log('after clear');
}, 1);
