/*---
claim: An immediate can clear an interval whose next lap is overdue.
rule: clear-cancels
source: Node docs, Cancelling timers
level: observed
features: [timers, immediate, clock]
expect: [lap, end]
forbid: [lap, lap, end]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const beat = setInterval(() => {
  console.log('lap');
  setImmediate(() => {
    block(4);
    clearInterval(beat);
    setTimeout(() => console.log('end'), 2);
  });
}, 2);
