/*---
claim: A delay runs while the script blocks, and does not begin when the loop starts.
rule: timer-start-reads-the-clock
source: Node, lib/internal/timers.js
level: observed
features: [timers, immediate, clock]
expect: [timer, immediate]
forbid: [immediate, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timer'), 15);
block(20);
