/*---
claim: A shorter timer that is set first runs first under every timing.
rule: earliest-list-first
source: Node, lib/internal/timers.js
level: observed
features: [timers]
expect: [5 ms, 10 ms]
forbid: [10 ms, 5 ms]
---*/
setTimeout(() => console.log('5 ms'), 5);
setTimeout(() => console.log('10 ms'), 10);
