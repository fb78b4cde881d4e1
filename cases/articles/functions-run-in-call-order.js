/*---
claim: Functions run in the order they are called, not the order they are declared.
rule: script-runs-to-completion
source: Article "Guía visual del bucle de eventos de Node.js"
level: spec
link: https://tc39.es/ecma262/#sec-block-runtime-semantics-evaluation
features: []
expect: [declared second, declared first]
forbid: [declared first, declared second]
---*/
function first() {
  console.log('declared first');
}
function second() {
  console.log('declared second');
}
second();
first();
