/*---
claim: After an I/O callback throws, the next callback of its batch can run before its tick.
rule: throw-abandons-drain
source: Node, src/api/callback.cc
level: observed
features: [next-tick, clock, process-events, fs]
expect: [first, caught, second, tick]
forbid: [first, tick, caught, second]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

process.on('uncaughtException', () => console.log('caught'));
let calls = 0;
const done = () => {
  if (++calls === 2) return console.log('second');
  console.log('first');
  process.nextTick(() => console.log('tick'));
  throw new Error('boom');
};
fs.stat(__filename, done);
fs.stat(__filename, done);
block(15);
