/*---
claim: A tick queued by a required file still runs after that file has thrown.
rule: drain-after-script
source: Node docs, CommonJS modules
level: documented
link: https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick, require]
expect: [caught, tick]
forbid: [caught]
---*/
try {
  require('./_throws.cjs');
} catch (error) {
  console.log('caught');
}
