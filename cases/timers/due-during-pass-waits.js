/*---
claim: A timer that falls due during a pass waits for the next one, even when the clock was read
  since.
rule: timer-pass-reads-clock-once
source: Node, lib/internal/timers.js
level: observed
features: [timers, immediate, clock]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  setTimeout(() => console.log('timer'), 3);
  setImmediate(() => console.log('immediate'));
  block(8);
  clearTimeout(setTimeout(() => {}, 1000));
}, 1);
