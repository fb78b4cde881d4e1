/*---
claim: process.nextTick passes on every extra argument, from none to six.
rule: ticks-in-order
source: Node docs, process.nextTick
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick]
expect: [got, got 1, got 1 2, got 1 2 3, got 1 2 3 4, got 1 2 3 4 5, got 1 2 3 4 5 6]
forbid: [got, got, got, got, got, got, got]
---*/
const values = [1, 2, 3, 4, 5, 6];
for (let n = 0; n <= 6; n++)
  process.nextTick((...args) => console.log('got', ...args), ...values.slice(0, n));
