/*---
claim: A throw in an executor rejects the promise before the constructor returns.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link: https://tc39.es/ecma262/#sec-promise-executor
features: [promises]
expect: [done, turn 1, turn 2]
forbid: [turn 1, done, turn 2]
---*/
new Promise(() => {
  throw new Error('boom');
}).catch(() => console.log('done'));

let turn = Promise.resolve();
for (const n of [1, 2]) turn = turn.then(() => console.log('turn', n));
