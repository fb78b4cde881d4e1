/*---
claim: An entry module runs before the loop starts, so its overdue timer beats its immediate.
rule: module-entry-timing
source: Node, lib/internal/modules/run_main.js
level: observed
features: [timers, immediate, clock, esm]
expect: [timer, immediate]
forbid: [immediate, timer]
---*/
setTimeout(() => console.log('timer'), 1);
setImmediate(() => console.log('immediate'));
for (const end = Date.now() + 5; Date.now() <= end; );
