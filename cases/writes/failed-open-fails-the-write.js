/*---
claim: When a file cannot be opened, the waiting write gets the error, and then error and close
  follow.
rule: write-stream-uses-the-pool
source: Node, lib/internal/fs/streams.js
level: observed
features: [fs, streams]
expect: [write ENOTDIR, error, close]
forbid: [write ENOTDIR, error]
---*/
const fs = require('fs');

const file = fs.createWriteStream(`${__filename}/note`);
for (const name of ['open', 'finish', 'error', 'close']) file.on(name, () => console.log(name));
file.write('a', (error) => console.log('write', error && error.code));
