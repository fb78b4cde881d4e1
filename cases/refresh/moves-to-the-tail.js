/*---
claim: Refreshing a timer puts it behind the others of its delay.
rule: refresh-restarts
source: Node docs, timeout.refresh
level: observed
features: [timers, refresh]
expect: [b, c, a]
forbid: [a, b, c]
---*/
const a = setTimeout(() => console.log('a'), 4);
setTimeout(() => console.log('b'), 4);
setTimeout(() => console.log('c'), 4);
a.refresh();
