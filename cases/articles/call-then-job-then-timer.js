/*---
claim: Inside a function, a later call runs first, then the promise job, then the timer that was set
  first.
rule: drain-after-script
source: Article "JavaScript - Event Loop"
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, promises]
expect: [start, call, job, timer]
forbid: [start, call, timer, job]
---*/
const call = () => console.log('call');
function scene() {
  console.log('start');
  setTimeout(() => console.log('timer'), 20);
  new Promise((resolve) => resolve('job')).then((label) => console.log(label));
  call();
}
scene();
