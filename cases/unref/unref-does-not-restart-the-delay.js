/*---
claim: An overdue timer is still due after unref and ref.
rule: unref-keeps-its-place
source: Node, lib/internal/timers.js
level: observed
features: [timers, immediate, unref, clock]
expect: [timer, immediate]
forbid: [immediate, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const timer = setTimeout(() => console.log('timer'), 10);
setImmediate(() => console.log('immediate'));
block(13);
timer.unref();
timer.ref();
