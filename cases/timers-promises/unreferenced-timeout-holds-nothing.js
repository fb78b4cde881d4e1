/*---
claim: A promise timer with ref false does not keep the process alive.
rule: unref-does-not-hold-the-loop
source: Node docs, Timers Promises API
level: documented
link: https://nodejs.org/api/timers.html#timerspromisessettimeoutdelay-value-options
features: [timers, promises, unref, timers-promises]
expect: [script]
forbid: [script, resumed]
---*/
const timers = require('timers/promises');

timers.setTimeout(1500, null, { ref: false }).then(() => console.log('resumed'));
console.log('script');
