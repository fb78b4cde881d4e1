/*---
claim: Two chains of ticks advance in alternation.
rule: ticks-in-order
source: Node docs, process.nextTick
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick]
expect: [a 1, b 1, a 2, b 2, a 3, b 3]
forbid: [a 1, a 2, a 3, b 1, b 2, b 3]
---*/
function chain(name, n) {
  console.log(name, n);
  if (n < 3) process.nextTick(chain, name, n + 1);
}
process.nextTick(chain, 'a', 1);
process.nextTick(chain, 'b', 1);
