/*---
claim: process.exit() in a timer stops its due sibling.
rule: process-exit-stops-everything
source: Node docs, process.exit
level: documented
features: [timers, clock, process-exit]
expect: [a]
forbid: [a, b]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => {
  console.log('a');
  process.exit();
}, 1);
setTimeout(() => console.log('b'), 1);
block(4);
