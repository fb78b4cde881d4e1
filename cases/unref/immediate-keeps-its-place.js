/*---
claim: An unreferenced immediate runs in its place among referenced ones.
rule: unref-keeps-its-place
source: Node, lib/internal/timers.js
level: observed
features: [immediate, unref]
expect: [a, b, c]
forbid: [a, c]
---*/
setImmediate(() => console.log('a'));
setImmediate(() => console.log('b')).unref();
setImmediate(() => console.log('c'));
