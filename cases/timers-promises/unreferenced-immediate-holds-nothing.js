/*---
claim: A promise immediate with ref false does not start the loop.
rule: life-is-tested-once-per-iteration
source: Node docs, Timers Promises API
level: observed
features: [immediate, promises, unref, timers-promises]
expect: [script]
forbid: [script, resumed]
---*/
const timers = require('timers/promises');

timers.setImmediate(null, { ref: false }).then(() => console.log('resumed'));
console.log('script');
