/*---
claim: Clearing the only timer of a list deletes the list, so a new timer of that delay gets a new
  deadline.
rule: timer-list-keeps-its-key
source: Node, lib/internal/timers.js
level: observed
features: [timers, clock]
expect: [other, new]
forbid: [new, other]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const only = setTimeout(() => console.log('only'), 4);
setTimeout(() => console.log('other'), 6);
block(8);
clearTimeout(only);
setTimeout(() => console.log('new'), 4);
block(7);
