/*---
claim: A returned promise that needs one turn settles during its adoption and costs nothing more.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link: https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob
features: [promises]
expect: [turn 1, turn 2, turn 3, done, turn 4]
forbid: [turn 1, turn 2, done, turn 3, turn 4]
---*/
Promise.resolve()
  .then(() => Promise.resolve().then(() => {}))
  .then(() => console.log('done'));

let turn = Promise.resolve();
for (const n of [1, 2, 3, 4]) turn = turn.then(() => console.log('turn', n));
