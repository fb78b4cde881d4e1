/*---
claim: Top-level await takes one turn, as in a function.
rule: promise-turns
source: ECMAScript, Await
level: spec
link: https://tc39.es/ecma262/#await
features: [promises, async-await, esm, top-level-await]
expect: [turn 1, resumed, turn 2]
forbid: [turn 1, turn 2, resumed]
---*/
let turns = Promise.resolve();
for (let turn = 1; turn <= 2; turn++) turns = turns.then(() => console.log(`turn ${turn}`));
await Promise.resolve();
console.log('resumed');
