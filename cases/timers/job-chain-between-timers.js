/*---
claim: A whole promise chain started by one timer finishes before the next timer.
rule: drain-between-timers
source: https://github.com/awslabs/llrt/pull/971
level: documented
features: [timers, async-await, clock]
expect: [a, job 1, job 2, b]
forbid: [a, job 1, b, job 2]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(async () => {
  console.log('a');
  await null;
  console.log('job 1');
  await null;
  console.log('job 2');
}, 2);
setTimeout(() => console.log('b'), 2);
block(5);
