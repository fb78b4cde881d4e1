/*---
claim: An unreferenced immediate runs at the next check phase while a timer holds the loop.
rule: unref-keeps-its-place
source: Node, lib/internal/timers.js
level: observed
features: [timers, immediate, unref]
expect: [immediate, timer]
forbid: [timer]
---*/
setImmediate(() => {
  setImmediate(() => console.log('immediate')).unref();
  setTimeout(() => setTimeout(() => console.log('timer'), 1), 1);
});
