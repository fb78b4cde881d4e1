/*---
claim: After a flush the text can be unpacked, although the compressor has not been ended.
rule: zlib-flush-is-a-write
source: Node docs, Zlib
level: documented
link: https://nodejs.org/api/zlib.html#flushing
features: [process-events, zlib]
expect: [first]
forbid: [nothing]
---*/
const zlib = require('zlib');

const packer = zlib.createDeflate();
let text = '';
packer.pipe(zlib.createInflate()).on('data', (chunk) => (text += chunk));
packer.write('first');
packer.flush();
process.on('exit', () => console.log(text || 'nothing'));
