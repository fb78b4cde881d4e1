/*---
claim: A path of the wrong type throws from the call and never reaches the callback.
rule: script-runs-to-completion
source: Node docs, File system
level: observed
features: [fs]
expect: [thrown, script]
forbid: [script, callback]
---*/
const fs = require('fs');

try {
  fs.stat(undefined, () => console.log('callback'));
} catch (error) {
  console.log('thrown');
}
console.log('script');
