/*---
claim: Two async functions advance one await each in turn.
rule: microtasks-in-order
source: ECMAScript, Await
level: spec
link: https://tc39.es/ecma262/#await
features: [async-await]
expect: [a 1, b 1, a 2, b 2]
forbid: [a 1, a 2, b 1, b 2]
---*/
async function steps(name) {
  await null;
  console.log(name, 1);
  await null;
  console.log(name, 2);
}
steps('a');
steps('b');
