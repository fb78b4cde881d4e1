/*---
claim: An async generator starts synchronously inside the first next, not when it is created.
rule: script-runs-to-completion
source: ECMAScript, Async Function Objects
level: spec
link: https://tc39.es/ecma262/#sec-asyncgenerator-prototype-next
features: [async-await]
expect: [created, body, script]
forbid: [created, script, body]
---*/
const source = (async function* () {
  console.log('body');
})();
console.log('created');
source.next();
console.log('script');
