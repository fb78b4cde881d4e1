/*---
claim: Aborting a promise immediate from an earlier immediate of the batch rejects it.
rule: clear-cancels
source: Node docs, Timers Promises API
level: observed
features: [immediate, promises, abort, timers-promises]
expect: [AbortError, end]
forbid: [fulfilled, end]
---*/
const timers = require('timers/promises');

const controller = new AbortController();
const { signal } = controller;
setImmediate(() => controller.abort());
timers.setImmediate(null, { signal }).then(
  () => console.log('fulfilled'),
  (error) => console.log(error.name),
);
setImmediate(() => console.log('end'));
