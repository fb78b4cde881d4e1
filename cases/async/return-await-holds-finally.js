/*---
claim: With return await, the finally block runs after the promise has settled.
rule: microtasks-in-order
source: ECMAScript, Await
level: spec
link: https://tc39.es/ecma262/#await
features: [promises, async-await]
expect: [settled, finally]
forbid: [finally, settled]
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
    return await work();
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
