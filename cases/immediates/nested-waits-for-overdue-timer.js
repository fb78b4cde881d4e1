/*---
claim: An immediate queued by an immediate runs after a timer that is due by the end of the phase.
rule: immediate-waits-for-next-check
source: Node docs, setImmediate
level: observed
features: [timers, immediate, clock]
expect: [timer, nested]
forbid: [nested, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => {
  setImmediate(() => console.log('nested'));
  setTimeout(() => console.log('timer'), 1);
  block(4);
});
