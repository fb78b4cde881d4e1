/*---
claim: An async function that returns a thenable settles one turn later.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link:
  - https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob
  - https://tc39.es/ecma262/#sec-asyncblockstart
features: [promises, async-await]
expect: [turn 1, done, turn 2]
forbid: [done, turn 1, turn 2]
---*/
(async () => ({ then: (resolve) => resolve() }))().then(() => console.log('done'));

let turn = Promise.resolve();
for (const n of [1, 2]) turn = turn.then(() => console.log('turn', n));
