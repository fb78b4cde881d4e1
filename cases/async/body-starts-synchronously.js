/*---
claim: An async function runs synchronously up to its first await.
rule: script-runs-to-completion
source: ECMAScript, Async Function Objects
level: spec
link: https://tc39.es/ecma262/#sec-asyncblockstart
features: [async-await]
expect: [before await, script, after await]
forbid: [script, before await, after await]
---*/
(async () => {
  console.log('before await');
  await null;
  console.log('after await');
})();
console.log('script');
