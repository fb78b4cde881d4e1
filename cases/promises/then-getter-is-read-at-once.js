/*---
claim: Resolving with a thenable reads its then property at once and calls it in a job.
rule: script-runs-to-completion
source: ECMAScript, Promise Objects
level: spec
link: https://tc39.es/ecma262/#sec-promise-abstract-operations
features: [promises]
expect: [get then, script, call then]
forbid: [get then, call then, script]
---*/
Promise.resolve({
  get then() {
    console.log('get then');
    return () => console.log('call then');
  },
});
console.log('script');
