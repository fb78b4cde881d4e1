/*---
claim: A handler added to a promise from its own handler runs after the ones already queued.
rule: microtasks-in-order
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-hostenqueuepromisejob
features: [promises]
expect: [a, b, added]
forbid: [a, added, b]
---*/
const promise = Promise.resolve();
promise.then(() => {
  console.log('a');
  promise.then(() => console.log('added'));
});
promise.then(() => console.log('b'));
