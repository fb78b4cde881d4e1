/*---
claim: Delays that differ by a single millisecond are not merged or reversed.
rule: earliest-list-first
source: Node, lib/internal/timers.js
level: observed
features: [timers]
expect: [1, 2, 3, 4, 5, 6]
forbid: [2, 1, 4, 3, 6, 5]
---*/
for (const delay of [1, 2, 3, 4, 5, 6]) setTimeout(() => console.log(delay), delay);
