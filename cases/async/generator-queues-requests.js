/*---
claim: Calls of next on a busy async generator are answered in order.
rule: microtasks-in-order
source: ECMAScript, Await
level: spec
link: https://tc39.es/ecma262/#sec-asyncgenerator-abstract-operations
features: [promises, async-await]
expect: [first slow, second quick]
forbid: [second quick, first slow]
---*/
const source = (async function* () {
  yield new Promise((resolve) => later(() => resolve('slow')));
  yield 'quick';
})();
source.next().then(({ value }) => console.log('first', value));
source.next().then(({ value }) => console.log('second', value));

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
