/*---
claim: A binding pattern that throws closes the iterator, and the error waits for that.
rule: for-await-awaits-return
source: ECMAScript, ForIn/OfBodyEvaluation
level: spec
link: https://tc39.es/ecma262/#sec-runtime-semantics-forin-div-ofbodyevaluation-lhs-stmt-iterator-lhskind-labelset
features: [promises, async-await, for-await]
expect: [closed, caught]
forbid: [caught, closed]
---*/
const source = {
  [Symbol.asyncIterator]: () => source,
  next: () => ({ value: 1, done: false }),
  return: () => new Promise((resolve) => later(() => resolve(console.log('closed') || {}))),
};
(async () => {
  for await (const [first] of source) console.log(first);
})().catch(() => console.log('caught'));

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
