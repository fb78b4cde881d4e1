/*---
claim: An await and a then on one pending promise run in the order they were attached.
rule: promise-turns
source: ECMAScript, Promise Objects and Await
level: spec
link: https://tc39.es/ecma262/#await
features: [promises, async-await]
expect: [await, then]
forbid: [then, await]
---*/
const gate = new Promise((resolve) => later(resolve));
(async () => {
  await gate;
  console.log('await');
})();
gate.then(() => console.log('then'));

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
