/*---
claim: A loop that reaches the end of its iterator does not call return().
rule: for-await-awaits-return
source: ECMAScript, ForIn/OfBodyEvaluation
level: spec
link: https://tc39.es/ecma262/#sec-runtime-semantics-forin-div-ofbodyevaluation-lhs-stmt-iterator-lhskind-labelset
features: [async-await, for-await]
expect: [after]
forbid: [return, after]
---*/
const source = {
  [Symbol.asyncIterator]: () => source,
  next: () => ({ done: true }),
  return: () => console.log('return') || {},
};
(async () => {
  for await (const value of source) console.log(value);
  console.log('after');
})();
