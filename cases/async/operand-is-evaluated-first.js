/*---
claim: The operand of await is called before the function suspends.
rule: script-runs-to-completion
source: ECMAScript, Async Function Objects
level: spec
link: https://tc39.es/ecma262/#await
features: [async-await]
expect: [callee, script, resumed]
forbid: [script, callee, resumed]
---*/
const callee = async () => console.log('callee');
(async () => {
  await callee();
  console.log('resumed');
})();
console.log('script');
