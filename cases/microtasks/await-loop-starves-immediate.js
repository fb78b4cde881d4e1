/*---
claim: A loop of 2500 awaits never yields to a waiting immediate.
rule: microtasks-run-until-empty
source: HTML, perform a microtask checkpoint
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [immediate, async-await]
expect: [immediate after 2500]
forbid: [immediate after 1]
---*/
let laps = 0;
setImmediate(() => console.log('immediate after', laps));
(async () => {
  while (++laps < 2500) await null;
})();
