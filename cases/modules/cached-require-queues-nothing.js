/*---
claim: A second require() does not run the file, so its tick is queued once.
rule: script-runs-to-completion
source: Node docs, CommonJS modules
level: documented
link:
  - https://nodejs.org/api/modules.html#caching
  - https://nodejs.org/api/process.html#processnexttickcallback-args
features: [immediate, next-tick, require]
expect: [required, tick of required, again]
forbid: [required, tick of required, required, again, tick of required]
---*/
require('./_queues.cjs');
setImmediate(() => {
  require('./_queues.cjs');
  console.log('again');
});
