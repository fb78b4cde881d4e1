/*---
claim: In total += await x, total is read before the function suspends.
rule: script-runs-to-completion
source: ECMAScript, Async Function Objects
level: spec
link: https://tc39.es/ecma262/#sec-assignment-operators-runtime-semantics-evaluation
features: [async-await]
expect: [total 1]
forbid: [total 11]
---*/
let total = 0;
(async () => {
  total += await 1;
  console.log('total', total);
})();
total = 10;
