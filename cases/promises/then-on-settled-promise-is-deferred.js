/*---
claim: then on a promise that settled long ago still defers its handler.
rule: script-runs-to-completion
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-performpromisethen
features: [promises]
expect: [after then, handler]
forbid: [handler, after then]
---*/
const settled = Promise.resolve();
later(() => {
  settled.then(() => console.log('handler'));
  console.log('after then');
});

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
