/*---
claim: Refreshing an unreferenced timer does not make it hold the loop.
rule: refresh-restarts
source: Node docs, timeout.refresh
level: observed
features: [timers, refresh, unref]
expect: [script]
forbid: [script, fired]
---*/
setTimeout(() => console.log('fired'), 1500)
  .unref()
  .refresh();
console.log('script');
