/*---
claim: Each value of a sync iterable takes two turns.
rule: promise-turns
source: ECMAScript, Async-from-Sync Iterator Objects
level: spec
link: https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects
features: [promises, async-await, for-await]
expect: [turn 1, turn 2, a, turn 3, turn 4, b, turn 5]
forbid: [turn 1, a, turn 2, b, turn 3, turn 4, turn 5]
---*/
let turns = Promise.resolve();
for (let turn = 1; turn <= 5; turn++) turns = turns.then(() => console.log(`turn ${turn}`));
(async () => {
  for await (const value of ['a', 'b']) console.log(value);
})();
