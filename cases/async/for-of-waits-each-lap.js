/*---
claim: An await in a for-of body holds back the next lap.
rule: microtasks-in-order
source: ECMAScript, Await
level: spec
link: https://tc39.es/ecma262/#await
features: [promises, async-await]
expect: [start a, end a, start b, end b]
forbid: [start a, start b, end a, end b]
---*/
(async () => {
  for (const item of ['a', 'b']) {
    console.log('start', item);
    await new Promise((resolve) => later(resolve));
    console.log('end', item);
  }
})();

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
