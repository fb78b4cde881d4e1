/*---
claim: An unreferenced immediate behind the last referenced one still runs in that batch.
rule: unref-keeps-its-place
source: Node, lib/internal/timers.js
level: observed
features: [immediate, unref]
expect: [referenced, unreferenced]
forbid: [referenced]
---*/
setImmediate(() => console.log('referenced'));
setImmediate(() => console.log('unreferenced')).unref();
