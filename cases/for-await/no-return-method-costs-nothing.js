/*---
claim: Leaving an async iterator that has no return method takes no turn.
rule: for-await-awaits-return
source: ECMAScript, AsyncIteratorClose
level: spec
link: https://tc39.es/ecma262/#sec-asynciteratorclose
features: [promises, async-await, for-await]
expect: [turn 1, body, after, turn 2]
forbid: [turn 1, body, turn 2, after]
---*/
let turns = Promise.resolve();
for (let turn = 1; turn <= 2; turn++) turns = turns.then(() => console.log(`turn ${turn}`));
const source = {
  [Symbol.asyncIterator]: () => source,
  next: () => ({ value: 1, done: false }),
};
(async () => {
  for await (const value of source) {
    console.log('body');
    break;
  }
  console.log('after');
})();
