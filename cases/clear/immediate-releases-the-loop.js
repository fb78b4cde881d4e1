/*---
claim: A cleared immediate does not give the loop a turn.
rule: life-is-tested-once-per-iteration
source: Node docs, Cancelling timers
level: observed
features: [immediate, unref, process-events]
expect: [beforeExit]
forbid: [extra turn, beforeExit]
---*/
clearImmediate(setImmediate(() => console.log('cleared')));
setImmediate(() => console.log('extra turn')).unref();
process.once('beforeExit', () => console.log('beforeExit'));
