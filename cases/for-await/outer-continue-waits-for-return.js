/*---
claim: Continuing an outer loop closes the inner iterator before the next outer turn.
rule: for-await-awaits-return
source: ECMAScript, AsyncIteratorClose
level: spec
link: https://tc39.es/ecma262/#sec-runtime-semantics-forin-div-ofbodyevaluation-lhs-stmt-iterator-lhskind-labelset
features: [promises, async-await, for-await]
expect: [a, closed, b, closed]
forbid: [a, b, closed, closed]
---*/
const source = {
  [Symbol.asyncIterator]: () => source,
  next: () => ({ value: 1, done: false }),
  return: () => new Promise((resolve) => later(() => resolve(console.log('closed') || {}))),
};
(async () => {
  outer: for (const name of ['a', 'b']) {
    console.log(name);
    for await (const value of source) continue outer;
  }
})();

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
