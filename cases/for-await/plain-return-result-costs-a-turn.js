/*---
claim: The result of return() is awaited even when it is no promise.
rule: for-await-awaits-return
source: ECMAScript, AsyncIteratorClose
level: spec
link: https://tc39.es/ecma262/#sec-asynciteratorclose
features: [promises, async-await, for-await]
expect: [turn 1, body, turn 2, after, turn 3]
forbid: [turn 1, body, after, turn 2, turn 3]
---*/
let turns = Promise.resolve();
for (let turn = 1; turn <= 3; turn++) turns = turns.then(() => console.log(`turn ${turn}`));
const source = {
  [Symbol.asyncIterator]: () => source,
  next: () => ({ value: 1, done: false }),
  return: () => ({}),
};
(async () => {
  for await (const value of source) {
    console.log('body');
    break;
  }
  console.log('after');
})();
