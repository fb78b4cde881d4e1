/*---
claim: Two compressors work side by side and call back in either order, but after the script's
  promise.
rule: zlib-streams-use-the-pool
source: libuv, src/threadpool.c
level: observed
features: [promises, zlib]
expect: [[promise, a, b], [promise, b, a]]
forbid: [a, b, promise]
---*/
const zlib = require('zlib');

for (const name of ['a', 'b']) {
  const packer = zlib.createDeflateRaw().resume();
  packer.write(name, () => {
    console.log(name);
    packer.destroy();
  });
}
Promise.resolve().then(() => console.log('promise'));
