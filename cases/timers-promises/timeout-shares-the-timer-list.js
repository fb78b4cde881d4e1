/*---
claim: A promise timer resumes between the callback timers set before and after it.
rule: same-delay-in-order
source: Node, lib/timers/promises.js
level: observed
features: [timers, promises, clock, timers-promises]
expect: [before, value, after]
forbid: [before, after, value]
---*/
const timers = require('timers/promises');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setTimeout(() => console.log('before'), 3);
timers.setTimeout(3, 'value').then((value) => console.log(value));
setTimeout(() => console.log('after'), 3);
block(6);
