/*---
claim: A short timer overtakes a distant one that was set first.
rule: earliest-list-first
source: Node, lib/internal/timers.js
level: observed
features: [timers]
expect: [near]
forbid: [far, near]
---*/
const far = setTimeout(() => console.log('far'), 1000);
setTimeout(() => {
  console.log('near');
  clearTimeout(far);
}, 5);
