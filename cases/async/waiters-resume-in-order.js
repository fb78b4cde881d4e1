/*---
claim: Functions that await one pending promise resume in the order they began to wait.
rule: microtasks-in-order
source: ECMAScript, Await
level: spec
link: https://tc39.es/ecma262/#await
features: [promises, async-await]
expect: [a, b, c]
forbid: [c, b, a]
---*/
const gate = new Promise((resolve) => later(resolve));
for (const name of ['a', 'b', 'c'])
  (async () => {
    await gate;
    console.log(name);
  })();

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
