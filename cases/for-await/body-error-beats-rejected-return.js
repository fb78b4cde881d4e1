/*---
claim: When both the body and return() fail, the error of the body wins.
rule: for-await-awaits-return
source: ECMAScript, AsyncIteratorClose
level: spec
link: https://tc39.es/ecma262/#sec-asynciteratorclose
features: [promises, async-await, for-await]
expect: [from body]
forbid: [from return]
---*/
const source = {
  [Symbol.asyncIterator]: () => source,
  next: () => ({ value: 1, done: false }),
  return: () => Promise.reject('from return'),
};
(async () => {
  for await (const value of source) throw 'from body';
})().catch((reason) => console.log(reason));
