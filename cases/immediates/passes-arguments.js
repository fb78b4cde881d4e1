/*---
claim: setImmediate passes on every extra argument, from none to five.
rule: immediates-in-order
source: Node docs, setImmediate
level: documented
link: https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate]
expect: [got, got 1, got 1 2, got 1 2 3, got 1 2 3 4, got 1 2 3 4 5]
forbid: [got, got, got, got, got, got]
---*/
const values = [1, 2, 3, 4, 5];
for (let n = 0; n <= 5; n++)
  setImmediate((...args) => console.log('got', ...args), ...values.slice(0, n));
