/*---
claim: Resolving a new promise with a rejected promise rejects it two turns later.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link: https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob
features: [promises]
expect: [turn 1, turn 2, done, turn 3]
forbid: [turn 1, done, turn 2, turn 3]
---*/
const rejected = Promise.reject(new Error('no'));
rejected.catch(() => {}); // A host may report a rejection that has no handler yet.
new Promise((resolve) => resolve(rejected)).catch(() => console.log('done'));

let turn = Promise.resolve();
for (const n of [1, 2, 3]) turn = turn.then(() => console.log('turn', n));
