/*---
claim: Aborting a promise timer rejects it and releases the loop.
rule: clear-cancels
source: Node docs, Timers Promises API
level: documented
link: https://nodejs.org/api/timers.html#cancelling-timers
features: [timers, promises, abort, timers-promises]
expect: [after abort, AbortError]
forbid: [after abort, fulfilled]
---*/
const timers = require('timers/promises');

const controller = new AbortController();
const { signal } = controller;
timers.setTimeout(1500, null, { signal }).then(
  () => console.log('fulfilled'),
  (error) => console.log(error.name),
);
controller.abort();
console.log('after abort');
