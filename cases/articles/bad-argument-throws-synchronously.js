/*---
claim: A path of the wrong type is thrown at the caller and never reaches the callback.
rule: script-runs-to-completion
source: Article "Колбеки и event loop"
level: observed
features: [fs]
expect: [thrown, script]
forbid: [script, callback]
---*/
const fs = require('fs');

try {
  fs.stat(42, () => console.log('callback'));
} catch (error) {
  console.log('thrown');
}
console.log('script');
