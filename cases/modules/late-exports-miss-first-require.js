/*---
claim: Exports that a tick replaces reach only a later require().
rule: drain-after-script
source: Node docs, CommonJS modules
level: observed
features: [immediate, next-tick, require]
expect: [first replaced]
forbid: [replaced replaced]
---*/
const early = require('./_late.cjs');

setImmediate(() => console.log(early.state, require('./_late.cjs').state));
