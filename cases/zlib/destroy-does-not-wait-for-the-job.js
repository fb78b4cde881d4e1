/*---
claim: A compressor that is destroyed during a write closes at once and emits no data.
rule: zlib-streams-use-the-pool
source: Node, lib/zlib.js
level: observed
features: [promises, zlib]
expect: [close, promise]
forbid: [promise, close]
---*/
const zlib = require('zlib');

const packer = zlib.createGzip();
for (const name of ['data', 'close']) packer.on(name, () => console.log(name));
packer.write('text');
packer.destroy();
Promise.resolve().then(() => console.log('promise'));
