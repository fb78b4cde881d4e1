/*---
claim: The loop asks for the next value only when the body has finished its awaits.
rule: promise-turns
source: ECMAScript, ForIn/OfBodyEvaluation
level: spec
link: https://tc39.es/ecma262/#sec-runtime-semantics-forin-div-ofbodyevaluation-lhs-stmt-iterator-lhskind-labelset
features: [promises, async-await, for-await]
expect: [make 1, used 1, make 2, used 2]
forbid: [make 1, make 2, used 1, used 2]
---*/
async function* numbers() {
  for (const number of [1, 2]) {
    console.log(`make ${number}`);
    yield number;
  }
}
(async () => {
  for await (const number of numbers()) {
    await new Promise(later);
    console.log(`used ${number}`);
  }
})();

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
