/*---
claim: An interval that unreferences itself does not hold the loop when it rejoins its list.
rule: life-is-tested-once-per-iteration
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, unref]
expect: [lap 1]
forbid: [lap 1, lap 2]
---*/
let laps = 0;
setImmediate(() => {
  const beat = setInterval(() => {
    console.log('lap', ++laps);
    if (laps === 1) beat.unref();
    else clearInterval(beat);
  }, 2);
});
