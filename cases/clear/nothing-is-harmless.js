/*---
claim: The clear functions ignore undefined, null and an unknown id.
rule: clear-cancels
source: Node docs, Cancelling timers
level: observed
features: [timers, immediate]
expect: [immediate, timer]
forbid: [timer]
---*/
setImmediate(() => {
  console.log('immediate');
  setTimeout(() => console.log('timer'), 1);
  for (const nothing of [undefined, null]) {
    clearTimeout(nothing);
    clearInterval(nothing);
  }
  clearTimeout(987654);
});
clearImmediate(undefined);
clearImmediate(null);
