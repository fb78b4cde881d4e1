/*---
claim: Awaiting a native promise does not call a then property set on it.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link: https://tc39.es/ecma262/#await
features: [promises, async-await]
expect: [resumed]
forbid: [own then]
---*/
const promise = Promise.resolve();
promise.then = () => console.log('own then');
(async () => {
  await promise;
  console.log('resumed');
})();
