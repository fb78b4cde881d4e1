/*---
claim: A file stream reports open, data, end and close, each in a later iteration.
rule: pool-trips
source: Node, lib/fs.js
level: observed
features: [immediate, fs, streams]
expect: [open, immediate, data, immediate, end, immediate, close, immediate]
forbid: [open, data, end, close, immediate, immediate, immediate, immediate]
---*/
const fs = require('fs');

const source = fs.createReadStream(__filename);
for (const event of ['open', 'data', 'end', 'close']) {
  source.on(event, () => {
    console.log(event);
    setImmediate(() => console.log('immediate'));
  });
}
