/*---
claim: Ticks and promises left by the script run before a file job that finished long ago.
rule: drain-after-script
source: Node docs, File system
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [next-tick, promises, clock, fs]
expect: [tick, promise, stat]
forbid: [stat, tick, promise]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

fs.stat(__filename, () => console.log('stat'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
block(15);
