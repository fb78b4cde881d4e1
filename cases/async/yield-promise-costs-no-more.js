/*---
claim: Yielding a fulfilled promise takes no more turns than yielding a value.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link: https://tc39.es/ecma262/#sec-asyncgeneratoryield
features: [promises, async-await]
expect: [turn 1, done, turn 2, turn 3, turn 4]
forbid: [turn 1, turn 2, turn 3, done, turn 4]
---*/
(async function* () {
  yield Promise.resolve();
})()
  .next()
  .then(() => console.log('done'));

let turn = Promise.resolve();
for (const n of [1, 2, 3, 4]) turn = turn.then(() => console.log('turn', n));
