/*---
claim: A write to a compressor from poll calls back in a later poll, after an immediate.
rule: zlib-streams-use-the-pool
source: Node, lib/zlib.js
level: observed
features: [immediate, fs, zlib]
expect: [immediate, written]
forbid: [written, immediate]
---*/
const fs = require('fs');
const zlib = require('zlib');

fs.stat(__filename, () => {
  const packer = zlib.createGzip().resume();
  packer.write('text', () => console.log('written'));
  packer.end();
  setImmediate(() => console.log('immediate'));
});
