/*---
claim: A promisified function that calls back at once gives a promise that is already fulfilled.
rule: library-turns
source: Node, lib/internal/util.js
level: observed
features: [promises, util]
expect: [done, turn 1, turn 2]
forbid: [turn 1, done, turn 2]
---*/
const util = require('util');

util
  .promisify((callback) => callback(null))()
  .then(() => console.log('done'));

let turn = Promise.resolve();
for (const n of [1, 2]) turn = turn.then(() => console.log('turn', n));
