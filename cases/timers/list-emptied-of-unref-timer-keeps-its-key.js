/*---
claim: A list emptied by clearing an unreferenced timer stays, and lends its old deadline to the
  next member.
rule: timer-list-keeps-its-key
source: Node, lib/internal/timers.js
level: observed
features: [timers, unref, clock]
expect: [new, other]
forbid: [other, new]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const only = setTimeout(() => console.log('only'), 4).unref();
setTimeout(() => console.log('other'), 6);
block(8);
clearTimeout(only);
setTimeout(() => console.log('new'), 4);
block(7);
