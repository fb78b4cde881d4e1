/*---
claim: The callback of a compressor's write runs in poll, so its immediate beats its overdue timer.
rule: zlib-streams-use-the-pool
source: Node, src/node_zlib.cc
level: observed
features: [timers, immediate, clock, zlib]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const zlib = require('zlib');

const packer = zlib.createGzip().resume();
packer.write('text', () => {
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  for (const end = Date.now() + 5; Date.now() <= end; );
  packer.end();
});
