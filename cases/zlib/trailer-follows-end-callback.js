/*---
claim: A compressor emits its last bytes after the callback of end.
rule: zlib-streams-use-the-pool
source: Node, lib/zlib.js
level: observed
features: [immediate, zlib]
expect: [flushed, end callback, trailer, end]
forbid: [flushed, trailer, end callback, end]
---*/
const zlib = require('zlib');

const packer = zlib.createDeflate().resume().on('end', () => console.log('end'));
packer.write('some text');
packer.flush(() => {
  setImmediate(() => {
    console.log('flushed');
    packer.once('data', () => console.log('trailer')).end(() => console.log('end callback'));
  });
});
