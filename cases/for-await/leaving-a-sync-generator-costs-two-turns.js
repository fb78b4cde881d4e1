/*---
claim: A sync generator is closed at once, and the loop is left two turns later.
rule: for-await-awaits-return
source: ECMAScript, Async-from-Sync Iterator Objects
level: spec
link: https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects
features: [promises, async-await, for-await]
expect: [turn 1, turn 2, finally, turn 3, turn 4, after, turn 5]
forbid: [turn 1, turn 2, finally, after, turn 3, turn 4, turn 5]
---*/
let turns = Promise.resolve();
for (let turn = 1; turn <= 5; turn++) turns = turns.then(() => console.log(`turn ${turn}`));
function* numbers() {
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
