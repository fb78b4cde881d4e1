/*---
claim: The script runs to its end, then all microtasks, and only then the first task.
rule: drain-after-script
source: Article "Колбеки и event loop"
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, promises]
expect: [script, microtask 1, microtask 2, task]
forbid: [script, microtask 1, task, microtask 2]
---*/
setTimeout(() => console.log('task'), 0);
Promise.resolve().then(() => {
  console.log('microtask 1');
  Promise.resolve().then(() => console.log('microtask 2'));
});
console.log('script');
