/*---
claim: A promisified file call resumes in the drain of its callback, so its immediate beats its
  overdue timer.
rule: drain-after-io
source: Node docs, util.promisify
level: observed
features: [timers, immediate, promises, clock, util, fs]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const fs = require('fs');
const util = require('util');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

util
  .promisify(fs.stat)(__filename)
  .then(() => {
    setTimeout(() => console.log('timer'), 1);
    setImmediate(() => console.log('immediate'));
    block(4);
  });
