/*---
claim: A promise's executor runs inside the constructor.
rule: script-runs-to-completion
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-promise-executor
features: [promises]
expect: [executor, script]
forbid: [script, executor]
---*/
new Promise(() => console.log('executor'));
console.log('script');
