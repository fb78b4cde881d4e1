/*---
claim: An unreferenced immediate does not start the loop.
rule: life-is-tested-once-per-iteration
source: libuv, uv_run in src/unix/core.c
level: observed
features: [immediate, unref]
expect: [script]
forbid: [script, immediate]
---*/
setImmediate(() => console.log('immediate')).unref();
console.log('script');
