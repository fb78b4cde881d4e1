/*---
claim: Handlers of one pending promise run in the order they were attached.
rule: microtasks-in-order
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-triggerpromisereactions
features: [promises]
expect: [a, b, c]
forbid: [c, b, a]
---*/
let resolve;
const promise = new Promise((settle) => (resolve = settle));
promise.then(() => console.log('a'));
promise.then(() => console.log('b'));
promise.then(() => console.log('c'));
resolve();
