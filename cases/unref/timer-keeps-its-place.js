/*---
claim: unref does not move a timer within its list.
rule: unref-keeps-its-place
source: Node, lib/internal/timers.js
level: observed
features: [timers, unref]
expect: [a, b, c]
forbid: [a, c, b]
---*/
setTimeout(() => console.log('a'), 3);
const b = setTimeout(() => console.log('b'), 3);
setTimeout(() => console.log('c'), 3);
b.unref();
