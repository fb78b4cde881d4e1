/*---
claim: With a plain return of a promise, the finally block runs before it settles.
rule: microtasks-in-order
source: ECMAScript, Await
level: spec
link: https://tc39.es/ecma262/#sec-return-statement
features: [promises, async-await]
expect: [finally, settled]
forbid: [settled, finally]
---*/
const work = () =>
  new Promise((resolve) =>
    later(() => {
      console.log('settled');
      resolve();
    }),
  );
(async () => {
  try {
    return work();
  } finally {
    console.log('finally');
  }
})();

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
