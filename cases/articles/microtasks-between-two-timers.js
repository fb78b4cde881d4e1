/*---
claim: The loop takes one task and then looks at the microtasks again, even when the next task is
  ready.
rule: drain-between-timers
source: Article "Колбеки и event loop"
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, promises, clock]
expect: [task, microtask, task, microtask]
forbid: [task, task, microtask, microtask]
---*/
function task() {
  console.log('task');
  Promise.resolve().then(() => console.log('microtask'));
}
setTimeout(task, 1);
setTimeout(task, 1);
const until = Date.now() + 4;
while (Date.now() < until);
