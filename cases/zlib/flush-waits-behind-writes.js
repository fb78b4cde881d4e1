/*---
claim: A flush is queued behind the writes that were made before it.
rule: zlib-flush-is-a-write
source: Node docs, Zlib
level: documented
link: https://nodejs.org/api/zlib.html#zlibflushkind-callback
features: [zlib]
expect: [a, b, flushed]
forbid: [flushed, a, b]
---*/
const zlib = require('zlib');

const packer = zlib.createDeflate().resume();
packer.write('a', () => console.log('a'));
packer.write('b', () => console.log('b'));
packer.flush(() => {
  console.log('flushed');
  packer.end();
});
