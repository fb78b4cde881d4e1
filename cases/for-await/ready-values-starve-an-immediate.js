/*---
claim: A loop over values that are ready never lets the event loop turn.
rule: microtasks-run-until-empty
source: ECMAScript, ForIn/OfBodyEvaluation
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [immediate, async-await, for-await]
expect: [done, immediate]
forbid: [immediate, done]
---*/
setImmediate(() => console.log('immediate'));
(async () => {
  for await (const value of new Array(2000));
  console.log('done');
})();
