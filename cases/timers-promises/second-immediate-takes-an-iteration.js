/*---
claim: A second awaited immediate waits an iteration, so an overdue timer gets in.
rule: immediate-waits-for-next-check
source: Node docs, Timers Promises API
level: observed
features: [timers, immediate, async-await, clock, timers-promises]
expect: [first, timer, second]
forbid: [first, second, timer]
---*/
const timers = require('timers/promises');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

(async () => {
  await timers.setImmediate();
  console.log('first');
  setTimeout(() => console.log('timer'), 1);
  block(4);
  await timers.setImmediate();
  console.log('second');
})();
