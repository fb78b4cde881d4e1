/*---
claim: Recursion through the microtask queue starts each call on an empty stack, so it does not
  overflow.
rule: script-runs-to-completion
source: Article "JavaScript - Event Loop"
level: spec
link: https://tc39.es/ecma262/#sec-jobs
features: [promises]
expect: [depth 30000]
forbid: [<exit 1>]
---*/
function dive(depth) {
  if (depth === 30000) console.log('depth', depth);
  else Promise.resolve().then(() => dive(depth + 1));
}
dive(0);
