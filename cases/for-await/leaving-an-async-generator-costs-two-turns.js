/*---
claim: An async generator runs its finally one turn after break, and the loop is left one turn after that.
rule: for-await-awaits-return
source: ECMAScript, AsyncIteratorClose
level: spec
link:
  - https://tc39.es/ecma262/#sec-asynciteratorclose
  - https://tc39.es/ecma262/#sec-asyncgeneratoryield
features: [promises, async-await, for-await]
expect: [turn 1, turn 2, turn 3, finally, turn 4, after, turn 5]
forbid: [turn 1, turn 2, after, turn 3, finally, turn 4, turn 5]
---*/
let turns = Promise.resolve();
for (let turn = 1; turn <= 5; turn++) turns = turns.then(() => console.log(`turn ${turn}`));
async function* numbers() {
  try {
    yield 1;
  } finally {
    console.log('finally');
  }
}
(async () => {
  for await (const value of numbers()) break;
  console.log('after');
})();
