/*---
claim: The awaited result of return() must be an object.
rule: for-await-awaits-return
source: ECMAScript, AsyncIteratorClose
level: spec
link: https://tc39.es/ecma262/#sec-asynciteratorclose
features: [promises, async-await, for-await]
expect: [TypeError]
forbid: [after]
---*/
const source = {
  [Symbol.asyncIterator]: () => source,
  next: () => ({ value: 1, done: false }),
  return: async () => 1,
};
(async () => {
  for await (const value of source) break;
  console.log('after');
})().catch((error) => console.log(error.name));
