/*---
claim: A timer unreferenced while the loop runs stops holding it.
rule: unref-does-not-hold-the-loop
source: Node docs, timeout.unref
level: observed
features: [timers, immediate, unref]
expect: [immediate]
forbid: [immediate, far]
---*/
const far = setTimeout(() => console.log('far'), 1500);
setImmediate(() => {
  console.log('immediate');
  far.unref();
});
