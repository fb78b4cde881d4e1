/*---
claim: Two chains of immediates advance one link each per iteration.
rule: immediate-waits-for-next-check
source: Node docs, setImmediate
level: documented
link: https://nodejs.org/api/timers.html#setimmediatecallback-args
features: [immediate]
expect: [a 1, b 1, a 2, b 2, a 3, b 3]
forbid: [a 1, a 2, a 3, b 1, b 2, b 3]
---*/
function chain(name, n) {
  console.log(name, n);
  if (n < 3) setImmediate(chain, name, n + 1);
}
setImmediate(chain, 'a', 1);
setImmediate(chain, 'b', 1);
