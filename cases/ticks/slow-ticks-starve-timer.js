/*---
claim: A run of ticks goes on past a timer's deadline, however long it takes.
rule: ticks-in-order
source: Node docs, process.nextTick
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [timers, next-tick, clock]
expect: [slow, next, timer]
forbid: [slow, timer, next]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => console.log('timer'), 1);
process.nextTick(() => {
  block(20);
  console.log('slow');
  process.nextTick(() => console.log('next'));
});
