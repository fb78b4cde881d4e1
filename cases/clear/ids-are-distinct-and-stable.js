/*---
claim: Each Timeout converts to a number of its own, the same every time.
rule: clear-cancels
source: Node docs, Cancelling timers
level: observed
features: [timers]
expect: [stable true, distinct true]
forbid: [stable true, distinct false]
---*/
const a = setTimeout(() => {}, 1);
const b = setTimeout(() => {}, 1);
console.log('stable', Number(a) === Number(a));
console.log('distinct', Number(a) !== Number(b));
