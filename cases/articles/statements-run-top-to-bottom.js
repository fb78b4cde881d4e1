/*---
claim: Synchronous statements run from top to bottom.
rule: script-runs-to-completion
source: Article "Guía visual del bucle de eventos de Node.js"
level: spec
link: https://tc39.es/ecma262/#sec-block-runtime-semantics-evaluation
features: []
expect: [one, two, three]
forbid: [one, three, two]
---*/
console.log('one');
console.log('two');
console.log('three');
