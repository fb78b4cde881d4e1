/*---
claim: Ticks and promises run between two file callbacks of the same poll.
rule: drain-after-io
source: Node docs, UV_THREADPOOL_SIZE and Threadpool usage
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises, clock, fs]
expect: [callback, tick, promise, callback, tick, promise]
forbid: [callback, callback, tick, tick, promise, promise]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const report = () => {
  console.log('callback');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
};
fs.stat(__filename, report);
fs.stat(__filename, report);
block(15);
