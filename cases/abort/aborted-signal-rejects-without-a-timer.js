/*---
claim: A promise timer with an aborted signal is rejected at once.
rule: library-turns
source: Node docs, Timers Promises API
level: observed
features: [timers, promises, abort, timers-promises]
expect: [AbortError, job]
forbid: [job, AbortError]
---*/
const timers = require('timers/promises');

const controller = new AbortController();
const { signal } = controller;
controller.abort();
timers.setTimeout(1, null, { signal }).catch((error) => console.log(error.name));
Promise.resolve().then(() => console.log('job'));
