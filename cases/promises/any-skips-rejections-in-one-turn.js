/*---
claim: Promise.any adds one turn, also when a rejection comes first.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link: https://tc39.es/ecma262/#sec-performpromiseany
features: [promises, promise-any]
expect: [turn 1, done, turn 2]
forbid: [done, turn 1, turn 2]
---*/
Promise.any([Promise.reject(new Error('no')), Promise.resolve()]).then(() => console.log('done'));

let turn = Promise.resolve();
for (const n of [1, 2]) turn = turn.then(() => console.log('turn', n));
