/*---
claim: Input that is not compressed gives an error in a later poll, then close, and no end.
rule: zlib-streams-use-the-pool
source: Node, lib/zlib.js
level: observed
features: [immediate, fs, zlib]
expect: [immediate, Z_DATA_ERROR, close]
forbid: [Z_DATA_ERROR, close, immediate]
---*/
const fs = require('fs');
const zlib = require('zlib');

fs.stat(__filename, () => {
  const unpacker = zlib.createGunzip().resume();
  unpacker.on('error', (error) => console.log(error.code));
  for (const name of ['end', 'close']) unpacker.on(name, () => console.log(name));
  unpacker.write('plain text');
  setImmediate(() => console.log('immediate'));
});
