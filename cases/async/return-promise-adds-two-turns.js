/*---
claim: An async function that returns a fulfilled promise settles two turns later.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link:
  - https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob
  - https://tc39.es/ecma262/#sec-asyncblockstart
features: [promises, async-await]
expect: [turn 1, turn 2, done, turn 3]
forbid: [turn 1, done, turn 2, turn 3]
---*/
(async () => Promise.resolve())().then(() => console.log('done'));

let turn = Promise.resolve();
for (const n of [1, 2, 3]) turn = turn.then(() => console.log('turn', n));
