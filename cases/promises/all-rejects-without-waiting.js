/*---
claim: Promise.all rejects at the first failure, without waiting for pending inputs.
rule: microtasks-in-order
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-performpromiseall
features: [promises]
expect: [rejected, settling]
forbid: [settling, rejected]
---*/
const pending = new Promise((resolve) =>
  later(() => {
    console.log('settling');
    resolve();
  }),
);
Promise.all([pending, Promise.reject(new Error('no'))]).catch(() => console.log('rejected'));

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
