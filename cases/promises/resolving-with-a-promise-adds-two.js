/*---
claim: Resolving a new promise with a fulfilled promise adds two turns.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link: https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob
features: [promises]
expect: [turn 1, turn 2, done, turn 3]
forbid: [turn 1, done, turn 2, turn 3]
---*/
new Promise((resolve) => resolve(Promise.resolve())).then(() => console.log('done'));

let turn = Promise.resolve();
for (const n of [1, 2, 3]) turn = turn.then(() => console.log('turn', n));
