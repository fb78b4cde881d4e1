/*---
claim: A throw before the first await rejects the result instead of reaching the caller.
rule: script-runs-to-completion
source: ECMAScript, Async Function Objects
level: spec
link: https://tc39.es/ecma262/#sec-asyncblockstart
features: [promises, async-await]
expect: [script, rejected]
forbid: [thrown, script]
---*/
const fail = async () => {
  throw new Error('boom');
};
try {
  fail().catch(() => console.log('rejected'));
} catch (error) {
  console.log('thrown');
}
console.log('script');
