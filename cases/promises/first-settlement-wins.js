/*---
claim: Only the first call of resolve or reject has an effect.
rule: microtasks-in-order
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-promise-abstract-operations
features: [promises]
expect: [fulfilled 1]
forbid: [fulfilled 1, fulfilled 2]
---*/
new Promise((resolve, reject) => {
  resolve(1);
  resolve(2);
  reject(3);
}).then(
  (value) => console.log('fulfilled', value),
  (reason) => console.log('rejected', reason),
);
