/*---
claim: A job queued inside a handler runs before the next link of the chain.
rule: microtasks-in-order
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-hostenqueuepromisejob
features: [promises]
expect: [inner 1, outer, inner 2]
forbid: [inner 1, inner 2, outer]
---*/
Promise.resolve()
  .then(() => {
    Promise.resolve()
      .then(() => console.log('inner 1'))
      .then(() => console.log('inner 2'));
  })
  .then(() => console.log('outer'));
