/*---
claim: Delays of 5.9, 5.5 and 5.1 ms share the 5 ms list and run in the order set.
rule: timer-delay-coercion
source: Node docs, setTimeout
level: observed
features: [timers]
expect: [5.9, 5.5, 5.1, 5]
forbid: [5, 5.1, 5.5, 5.9]
---*/
for (const delay of [5.9, 5.5, 5.1, 5]) setTimeout(() => console.log(delay), delay);
