/*---
claim: A truncated archive gives its text, and fails only when its input is ended.
rule: zlib-streams-use-the-pool
source: Node, lib/zlib.js
level: observed
features: [immediate, zlib]
expect: [text, ending, Z_BUF_ERROR]
forbid: [text, ending, end]
---*/
const zlib = require('zlib');

const unpacker = zlib.createGunzip().on('error', (error) => console.log(error.code));
unpacker.on('data', (chunk) => console.log(String(chunk))).on('end', () => console.log('end'));
unpacker.write(zlib.gzipSync('text').subarray(0, -4), () => {
  setImmediate(() => {
    console.log('ending');
    unpacker.end();
  });
});
