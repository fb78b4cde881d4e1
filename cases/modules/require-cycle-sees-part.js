/*---
claim: In a require cycle the inner file sees unfinished exports, and its tick sees them finished.
rule: script-runs-to-completion
source: Node docs, CommonJS modules
level: documented
link:
  - https://nodejs.org/api/modules.html#cycles
  - https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick, require]
expect: [started, finished]
forbid: [finished, finished]
---*/
exports.stage = 'started';
require('./_cycle.cjs');
exports.stage = 'finished';
