/*---
claim: return on a busy async generator waits for the pending next before it runs the finally block.
rule: microtasks-in-order
source: ECMAScript, Await
level: spec
link: https://tc39.es/ecma262/#sec-asyncgenerator-prototype-return
features: [promises, async-await]
expect: [working, cleanup, returned]
forbid: [cleanup, working, returned]
---*/
const source = (async function* () {
  try {
    await new Promise((resolve) => later(resolve));
    console.log('working');
    yield;
  } finally {
    console.log('cleanup');
  }
})();
source.next();
source.return().then(() => console.log('returned'));

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
