/*---
claim: Leaving two loops at once starts to close the outer only when the inner has closed.
rule: for-await-awaits-return
source: ECMAScript, AsyncIteratorClose
level: spec
link: https://tc39.es/ecma262/#sec-asynciteratorclose
features: [promises, async-await, for-await]
expect: [closing inner, closed inner, closing outer, closed outer]
forbid: [closing inner, closing outer, closed inner, closed outer]
---*/
async function* source(name) {
  try {
    yield;
  } finally {
    console.log(`closing ${name}`);
    await new Promise(later);
    console.log(`closed ${name}`);
  }
}
(async () => {
  both: for await (const a of source('outer')) {
    for await (const b of source('inner')) break both;
  }
})();

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
