/*---
claim: An immediate can clear a timer that fell due during the check phase.
rule: clear-cancels
source: Node docs, Cancelling timers
level: observed
features: [timers, immediate, clock]
expect: [end]
forbid: [timer, end]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

let timer;
setImmediate(() => {
  timer = setTimeout(() => console.log('timer'), 1);
  block(4);
});
setImmediate(() => {
  clearTimeout(timer);
  setTimeout(() => console.log('end'), 1);
});
