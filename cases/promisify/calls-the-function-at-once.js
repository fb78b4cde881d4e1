/*---
claim: A promisified function calls the original synchronously and defers even a synchronous result.
rule: script-runs-to-completion
source: Node docs, util.promisify
level: observed
features: [promises, util]
expect: [original, script, result]
forbid: [original, result, script]
---*/
const util = require('util');

const wrapped = util.promisify((callback) => {
  console.log('original');
  callback(null, 'result');
});
wrapped().then((value) => console.log(value));
console.log('script');
