/*---
claim: finally with no callback is a plain then.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link: https://tc39.es/ecma262/#sec-promise.prototype.finally
features: [promises]
expect: [turn 1, done, turn 2]
forbid: [done, turn 1, turn 2]
---*/
Promise.resolve()
  .finally()
  .then(() => console.log('done'));

let turn = Promise.resolve();
for (const n of [1, 2]) turn = turn.then(() => console.log('turn', n));
