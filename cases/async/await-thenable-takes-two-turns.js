/*---
claim: Awaiting a thenable that answers at once takes two turns.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link: https://tc39.es/ecma262/#await
features: [promises, async-await]
expect: [turn 1, done, turn 2]
forbid: [done, turn 1, turn 2]
---*/
(async () => {
  await { then: (resolve) => resolve() };
  console.log('done');
})();

let turn = Promise.resolve();
for (const n of [1, 2]) turn = turn.then(() => console.log('turn', n));
