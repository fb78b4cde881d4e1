/*---
claim: A deprecated function runs each time, and warns only the first time.
rule: deprecation-warns-once
source: Node docs, Util
level: documented
link: https://nodejs.org/api/util.html#utildeprecatefn-msg-code-options
features: [immediate, process-events, util, warnings]
expect: [calls 2 warnings 1]
forbid: [calls 2 warnings 2]
---*/
const util = require('util');

let calls = 0;
let warnings = 0;
process.on('warning', () => warnings++);
process.on('exit', () => console.log('calls', calls, 'warnings', warnings));
const old = util.deprecate(() => calls++, 'old');
old();
setImmediate(old);
