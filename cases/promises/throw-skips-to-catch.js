/*---
claim: A throw in a handler skips the fulfilment handlers up to the next catch, and the chain then
  goes on.
rule: microtasks-in-order
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-newpromisereactionjob
features: [promises]
expect: [caught, next]
forbid: [skipped, caught, next]
---*/
Promise.resolve()
  .then(() => {
    throw new Error('boom');
  })
  .then(() => console.log('skipped'))
  .catch(() => console.log('caught'))
  .then(() => console.log('next'));
