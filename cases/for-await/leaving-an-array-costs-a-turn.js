/*---
claim: Leaving a loop over an array takes one turn, though its iterator has no return method.
rule: for-await-awaits-return
source: ECMAScript, Async-from-Sync Iterator Objects
level: spec
link: https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects
features: [promises, async-await, for-await]
expect: [turn 1, turn 2, body, turn 3, after, turn 4]
forbid: [turn 1, turn 2, body, after, turn 3, turn 4]
---*/
let turns = Promise.resolve();
for (let turn = 1; turn <= 4; turn++) turns = turns.then(() => console.log(`turn ${turn}`));
(async () => {
  for await (const value of [1, 2]) {
    console.log('body');
    break;
  }
  console.log('after');
})();
