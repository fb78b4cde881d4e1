/*---
claim: Timers close an iteration, so an overdue unreferenced timer fires after the last immediate.
rule: life-is-tested-once-per-iteration
source: https://github.com/libuv/libuv/pull/3927
level: observed
features: [timers, immediate, unref, clock]
expect: [immediate, timer]
forbid: [immediate]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => {
  console.log('immediate');
  setTimeout(() => console.log('timer'), 1).unref();
  block(5);
});
