/*---
claim: The loop waits for a promise that the finally block of its generator awaits.
rule: for-await-awaits-return
source: ECMAScript, AsyncIteratorClose
level: spec
link:
  - https://tc39.es/ecma262/#sec-asynciteratorclose
  - https://tc39.es/ecma262/#sec-asyncgeneratoryield
features: [promises, async-await, for-await]
expect: [cleaned, after]
forbid: [after, cleaned]
---*/
async function* numbers() {
  try {
    yield 1;
  } finally {
    await new Promise((resolve) => later(resolve));
    console.log('cleaned');
  }
}
(async () => {
  for await (const value of numbers()) break;
  console.log('after');
})();

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
