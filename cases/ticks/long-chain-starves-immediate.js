/*---
claim: 'A chain of 2500 ticks finishes before a waiting immediate: there is no depth limit.'
rule: ticks-in-order
source: Node docs, process.nextTick
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [immediate, next-tick]
expect: [immediate after 2500]
forbid: [immediate after 1000]
---*/
let links = 0;
const link = () => {
  if (++links < 2500) process.nextTick(link);
};
setImmediate(() => console.log('immediate after', links));
process.nextTick(link);
