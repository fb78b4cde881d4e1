/*---
claim: finally holds the chain until the promise from its callback settles, and keeps the value.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link: https://tc39.es/ecma262/#sec-promise.prototype.finally
features: [promises]
expect: [cleanup, value]
forbid: [value, cleanup]
---*/
Promise.resolve('value')
  .finally(
    () =>
      new Promise((resolve) =>
        later(() => {
          console.log('cleanup');
          resolve('other');
        }),
      ),
  )
  .then((value) => console.log(value));

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
