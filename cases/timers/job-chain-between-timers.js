/*---
claim: A whole promise chain started by one timer finishes before the next timer.
rule: drain-between-timers
source: https://github.com/awslabs/llrt/pull/971
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [timers, async-await, clock]
expect: [timer, job 1, job 2, timer, job 1, job 2]
forbid: [timer, job 1, timer, job 2, job 1, job 2]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

async function timer() {
  console.log('timer');
  await null;
  console.log('job 1');
  await null;
  console.log('job 2');
}
setTimeout(timer, 2);
setTimeout(timer, 2);
block(5);
