/*---
claim: Overdue timers and immediates that set each other take one iteration a round.
rule: check-before-next-timers
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, clock]
expect: [timer 1, immediate 1, timer 2, immediate 2, marker]
forbid: [timer 1, immediate 1, marker, timer 2, immediate 2]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

function round(n) {
  setTimeout(() => {
    console.log('timer', n);
    setImmediate(() => {
      console.log('immediate', n);
      if (n === 1) {
        round(2);
        setImmediate(() => setImmediate(() => console.log('marker')));
      }
    });
  }, 1);
  block(3);
}
round(1);
