/*---
claim: A timeout can be cleared after its deadline, as long as it has not run.
rule: clear-cancels
source: Node docs, Cancelling timers
level: documented
link: https://nodejs.org/api/timers.html#cleartimeouttimeout
features: [timers, immediate, clock]
expect: [end]
forbid: [cleared, end]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const timer = setTimeout(() => console.log('cleared'), 1);
block(4);
clearTimeout(timer);
setImmediate(() => console.log('end'));
