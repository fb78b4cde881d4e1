/*---
claim: Calling resolve only queues the handlers, and the caller goes on.
rule: script-runs-to-completion
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-triggerpromisereactions
features: [promises]
expect: [after resolve, handler]
forbid: [handler, after resolve]
---*/
let resolve;
new Promise((settle) => (resolve = settle)).then(() => console.log('handler'));
resolve();
console.log('after resolve');
