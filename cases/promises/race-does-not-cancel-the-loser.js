/*---
claim: The loser of Promise.race still runs to its end.
rule: microtasks-in-order
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-performpromiserace
features: [promises]
expect: [winner fast, slow finished]
forbid: [winner fast]
---*/
const slow = new Promise((resolve) =>
  later(() => {
    console.log('slow finished');
    resolve('slow');
  }),
);
Promise.race([slow, Promise.resolve('fast')]).then((value) => console.log('winner', value));

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
