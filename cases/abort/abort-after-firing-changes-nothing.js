/*---
claim: An abort that comes after a promise timer has fired does not reject it.
rule: clear-cancels
source: Node docs, Timers Promises API
level: observed
features: [timers, promises, abort, timers-promises]
expect: [fulfilled, abort]
forbid: [abort, AbortError]
---*/
const timers = require('timers/promises');

const controller = new AbortController();
const { signal } = controller;
timers.setTimeout(2, null, { signal }).then(
  () => console.log('fulfilled'),
  (error) => console.log(error.name),
);
setTimeout(() => {
  console.log('abort');
  controller.abort();
}, 2);
