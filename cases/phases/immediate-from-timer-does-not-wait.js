/*---
claim: An immediate queued by a timer stops the next poll from sleeping until a distant timer.
rule: poll-waits-for-next-timer
source: libuv, uv__backend_timeout in src/unix/core.c
level: observed
features: [timers, immediate]
expect: [immediate, next]
forbid: [immediate, far, next]
---*/
const far = setTimeout(() => console.log('far'), 1500);
setTimeout(
  () =>
    setImmediate(() => {
      console.log('immediate');
      setImmediate(() => {
        console.log('next');
        clearTimeout(far);
      });
    }),
  1,
);
