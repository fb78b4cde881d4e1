/*---
claim: When return() rejects after break, the loop throws that reason.
rule: for-await-awaits-return
source: ECMAScript, AsyncIteratorClose
level: spec
link: https://tc39.es/ecma262/#sec-asynciteratorclose
features: [promises, async-await, for-await]
expect: [from return]
forbid: [after]
---*/
const source = {
  [Symbol.asyncIterator]: () => source,
  next: () => ({ value: 1, done: false }),
  return: () => Promise.reject('from return'),
};
(async () => {
  for await (const value of source) break;
  console.log('after');
})().catch((reason) => console.log(reason));
