/*---
claim: A timer that is set and falls due in the last timer's drain waits for the next timers phase.
rule: timers-phase-fires-once
source: libuv, uv__run_timers in src/timer.c
level: observed
features: [timers, immediate, next-tick, clock]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(
  () =>
    process.nextTick(() => {
      setImmediate(() => console.log('immediate'));
      setTimeout(() => console.log('timer'), 1);
      block(5);
      clearTimeout(setTimeout(() => {}, 1000));
    }),
  1,
);
