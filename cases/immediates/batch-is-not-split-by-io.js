/*---
claim: A job that finishes during a batch of immediates waits for the whole batch.
rule: immediates-in-order
source: Node docs, setImmediate
level: observed
features: [immediate, clock, fs]
expect: [a, b, stat]
forbid: [a, stat, b]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

setImmediate(() => {
  console.log('a');
  fs.stat(__filename, () => console.log('stat'));
  block(5);
});
setImmediate(() => console.log('b'));
