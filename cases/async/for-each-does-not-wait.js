/*---
claim: forEach starts every async callback and waits for none.
rule: microtasks-in-order
source: ECMAScript, Await
level: spec
link: https://tc39.es/ecma262/#await
features: [async-await]
expect: [start a, start b, script, end a, end b]
forbid: [start a, end a, start b, end b, script]
---*/
['a', 'b'].forEach(async (item) => {
  console.log('start', item);
  await null;
  console.log('end', item);
});
console.log('script');
