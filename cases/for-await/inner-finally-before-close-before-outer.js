/*---
claim: The iterator closes after a finally inside the loop, and before one around it.
rule: for-await-awaits-return
source: ECMAScript, AsyncIteratorClose
level: spec
link: https://tc39.es/ecma262/#sec-asynciteratorclose
features: [promises, async-await, for-await]
expect: [inner, closed, outer]
forbid: [inner, outer, closed]
---*/
const source = {
  [Symbol.asyncIterator]: () => source,
  next: () => ({ value: 1, done: false }),
  return: () => new Promise((resolve) => later(() => resolve(console.log('closed') || {}))),
};
(async () => {
  try {
    for await (const value of source) {
      try {
        return;
      } finally {
        console.log('inner');
      }
    }
  } finally {
    console.log('outer');
  }
})();

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
