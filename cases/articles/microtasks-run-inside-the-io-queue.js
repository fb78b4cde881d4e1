/*---
claim: Microtasks run after each I/O callback, not only once the whole I/O queue is done.
rule: drain-after-io
source: Article "Guía visual del bucle de eventos de Node.js"
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [promises, clock, fs]
expect: [io 1, microtask 1, io 2, microtask 2]
forbid: [io 1, io 2, microtask 1, microtask 2]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

let calls = 0;
function done() {
  const n = ++calls;
  console.log('io', n);
  Promise.resolve().then(() => console.log('microtask', n));
}
fs.stat(__filename, done);
fs.stat(__filename, done);
block(15);
