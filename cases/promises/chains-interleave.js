/*---
claim: Two chains of then advance one link each in turn.
rule: microtasks-in-order
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-hostenqueuepromisejob
features: [promises]
expect: [a 1, b 1, a 2, b 2]
forbid: [a 1, a 2, b 1, b 2]
---*/
Promise.resolve()
  .then(() => console.log('a 1'))
  .then(() => console.log('a 2'));
Promise.resolve()
  .then(() => console.log('b 1'))
  .then(() => console.log('b 2'));
