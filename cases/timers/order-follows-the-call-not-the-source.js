/*---
claim: Timers set from the script, a tick and a microtask join their list in the order those ran.
rule: same-delay-in-order
source: Node, lib/internal/timers.js
level: observed
features: [timers, next-tick, promises]
expect: [from script, from tick, from job]
forbid: [from job, from tick, from script]
---*/
Promise.resolve().then(() => setTimeout(() => console.log('from job'), 2));
process.nextTick(() => setTimeout(() => console.log('from tick'), 2));
setTimeout(() => console.log('from script'), 2);
