/*---
claim: Leaving a top-level for await waits for the iterator to close.
rule: for-await-awaits-return
source: ECMAScript, AsyncIteratorClose
level: spec
link: https://tc39.es/ecma262/#sec-asynciteratorclose
features: [promises, async-await, for-await, esm, top-level-await]
expect: [closed, after]
forbid: [after, closed]
---*/
const source = {
  [Symbol.asyncIterator]: () => source,
  next: () => ({ value: 1, done: false }),
  return: () => new Promise((resolve) => later(() => resolve(console.log('closed') || {}))),
};
for await (const value of source) break;
console.log('after');

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
