/*---
claim: process.exit() in the script drops the rest of it and everything queued.
rule: process-exit-stops-everything
source: Node docs, process.exit
level: documented
link: https://nodejs.org/api/process.html#processexitcode
features: [timers, immediate, next-tick, promises, process-exit]
expect: [script]
forbid: [script, tick, job]
---*/
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('job'));
setTimeout(() => console.log('timer'), 1);
setImmediate(() => console.log('immediate'));
console.log('script');
process.exit();
console.log('after');
