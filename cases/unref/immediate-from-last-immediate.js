/*---
claim: An unreferenced immediate queued by the last live immediate never runs.
rule: life-is-tested-once-per-iteration
source: https://github.com/libuv/libuv/pull/3585
level: observed
features: [immediate, unref]
expect: [last]
forbid: [last, extra turn]
---*/
setImmediate(() => {
  console.log('last');
  setImmediate(() => console.log('extra turn')).unref();
});
