/*---
claim: A checkpoint goes on past a timer's deadline, however long its microtasks take.
rule: microtasks-run-until-empty
source: HTML, perform a microtask checkpoint
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, promises, clock]
expect: [slow, next, timer]
forbid: [slow, timer, next]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => console.log('timer'), 1);
Promise.resolve()
  .then(() => {
    block(20);
    console.log('slow');
  })
  .then(() => console.log('next'));
