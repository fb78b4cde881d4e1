/*---
claim: A rejection from next() ends the loop without a call of return().
rule: for-await-awaits-return
source: ECMAScript, ForIn/OfBodyEvaluation
level: spec
link: https://tc39.es/ecma262/#sec-runtime-semantics-forin-div-ofbodyevaluation-lhs-stmt-iterator-lhskind-labelset
features: [promises, async-await, for-await]
expect: [caught]
forbid: [return, caught]
---*/
const source = {
  [Symbol.asyncIterator]: () => source,
  next: () => Promise.reject(new Error('next')),
  return: () => console.log('return'),
};
(async () => {
  for await (const value of source) console.log(value);
})().catch(() => console.log('caught'));
