/*---
claim: With nothing else alive, even an overdue unreferenced timer does not run.
rule: life-is-tested-once-per-iteration
source: Node docs, timeout.unref
level: observed
features: [timers, unref, clock]
expect: [script]
forbid: [script, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => console.log('timer'), 1).unref();
block(4);
console.log('script');
