/*---
claim: A promise resolved with itself is rejected with a TypeError instead of waiting for ever.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link: https://tc39.es/ecma262/#sec-promise-abstract-operations
features: [promises]
expect: [TypeError]
forbid: []
---*/
const cycle = Promise.resolve().then(() => cycle);
cycle.catch((error) => console.log(error.name));
