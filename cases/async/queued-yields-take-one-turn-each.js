/*---
claim: With two requests queued, the second yield answers one turn after the first.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link: https://tc39.es/ecma262/#sec-asyncgeneratoryield
features: [promises, async-await]
expect: [turn 1, turn 2, done, turn 3]
forbid: [turn 1, done, turn 2, turn 3]
---*/
const source = (async function* () {
  yield 1;
  yield 2;
})();
source.next();
source.next().then(() => console.log('done'));

let turn = Promise.resolve();
for (const n of [1, 2, 3]) turn = turn.then(() => console.log('turn', n));
