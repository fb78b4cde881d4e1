/*---
claim: A stream on a missing file reports its error from the loop, so a listener added in a promise hears it.
rule: pool-trips
source: Node, lib/fs.js
level: observed
features: [promises, fs, streams]
expect: [promise, ENOENT]
forbid: [promise, <exit 1>]
---*/
const fs = require('fs');

const source = fs.createReadStream(`${__filename}.missing`);
Promise.resolve().then(() => {
  console.log('promise');
  source.on('error', (error) => console.log(error.code));
});
