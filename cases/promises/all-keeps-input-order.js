/*---
claim: Promise.all waits for the last input and reports values in input order.
rule: microtasks-in-order
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-performpromiseall
features: [promises]
expect: [settling, 'late,early']
forbid: [settling, 'early,late']
---*/
const late = new Promise((resolve) =>
  later(() => {
    console.log('settling');
    resolve('late');
  }),
);
Promise.all([late, Promise.resolve('early')]).then((values) => console.log(values.join()));

// Calls back after 20 turns of the microtask queue, so that the case needs no timer.
function later(callback) {
  let turn = Promise.resolve();
  for (let i = 0; i < 20; i++) turn = turn.then();
  turn.then(callback);
}
