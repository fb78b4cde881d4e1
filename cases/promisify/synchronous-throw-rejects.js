/*---
claim: A throw from the original rejects the promise instead of reaching the caller.
rule: script-runs-to-completion
source: Node docs, util.promisify
level: observed
features: [promises, util]
expect: [script, rejected]
forbid: [thrown, script]
---*/
const util = require('util');

try {
  util
    .promisify(() => {
      throw new Error('boom');
    })()
    .catch(() => console.log('rejected'));
} catch (error) {
  console.log('thrown');
}
console.log('script');
