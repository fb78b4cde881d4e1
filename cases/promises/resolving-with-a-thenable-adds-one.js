/*---
claim: Resolving with a thenable that answers at once adds one turn.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link: https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob
features: [promises]
expect: [turn 1, done, turn 2]
forbid: [done, turn 1, turn 2]
---*/
Promise.resolve({ then: (resolve) => resolve() }).then(() => console.log('done'));

let turn = Promise.resolve();
for (const n of [1, 2]) turn = turn.then(() => console.log('turn', n));
