/*---
claim: A loop over an array of promises takes them in order, whichever settles first.
rule: promise-turns
source: ECMAScript, Async-from-Sync Iterator Objects
level: spec
link: https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects
features: [promises, async-await, for-await]
expect: [slow, quick]
forbid: [quick, slow]
---*/
const slow = new Promise((resolve) => later(() => resolve('slow')));
(async () => {
  for await (const value of [slow, Promise.resolve('quick')]) console.log(value);
})();

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
