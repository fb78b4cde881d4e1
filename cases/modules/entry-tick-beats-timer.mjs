/*---
claim: The ticks of an entry module run before any timer, however overdue.
rule: drain-after-script
source: Node docs, process.nextTick
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [timers, next-tick, clock, esm]
expect: [tick, timer]
forbid: [timer, tick]
---*/
setTimeout(() => console.log('timer'), 1);
process.nextTick(() => console.log('tick'));
for (const end = Date.now() + 5; Date.now() <= end; );
