/*---
claim: require() runs a file at once, and its tick waits for the end of the entry script.
rule: script-runs-to-completion
source: Node docs, CommonJS modules
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick, require]
expect: [required, entry, tick of required]
forbid: [required, tick of required, entry]
---*/
require('./_queues.cjs');
console.log('entry');
