/*---
claim: A timer can clear an immediate before the check phase.
rule: clear-cancels
source: Node docs, Cancelling timers
level: observed
features: [timers, immediate, clock]
expect: [timer, end]
forbid: [timer, cleared, end]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const immediate = setImmediate(() => console.log('cleared'));
setImmediate(() => console.log('end'));
setTimeout(() => {
  console.log('timer');
  clearImmediate(immediate);
}, 1);
block(4);
