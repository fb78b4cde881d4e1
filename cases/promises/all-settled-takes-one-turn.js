/*---
claim: Promise.allSettled of a fulfilled and a rejected promise adds one turn.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link: https://tc39.es/ecma262/#sec-performpromiseallsettled
features: [promises, all-settled]
expect: [turn 1, done, turn 2]
forbid: [done, turn 1, turn 2]
---*/
Promise.allSettled([Promise.resolve(), Promise.reject(new Error('no'))]).then(() =>
  console.log('done'),
);

let turn = Promise.resolve();
for (const n of [1, 2]) turn = turn.then(() => console.log('turn', n));
