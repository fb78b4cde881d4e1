/*---
claim: Rejection handlers have no priority over fulfilment handlers.
rule: microtasks-in-order
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-hostenqueuepromisejob
features: [promises]
expect: [a, rejected, b]
forbid: [rejected, a, b]
---*/
Promise.resolve().then(() => console.log('a'));
Promise.reject(new Error('no')).catch(() => console.log('rejected'));
Promise.resolve().then(() => console.log('b'));
