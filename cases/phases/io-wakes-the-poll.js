/*---
claim: A finished job wakes a poll that is sleeping until a distant timer.
rule: poll-waits-for-next-timer
source: libuv, uv__backend_timeout in src/unix/core.c
level: observed
features: [timers, immediate, fs]
expect: [stat, next]
forbid: [stat, far, next]
---*/
const fs = require('fs');

const far = setTimeout(() => console.log('far'), 1500);
fs.stat(__filename, () => {
  console.log('stat');
  setImmediate(() =>
    setImmediate(() => {
      console.log('next');
      clearTimeout(far);
    }),
  );
});
