/*---
claim: A catch added by a timer comes too late to save the process.
rule: unhandled-rejection-throws
source: Node docs, --unhandled-rejections
level: observed
features: [timers, promises, process-events]
expect: [exit 1, <exit 1>]
forbid: [caught, exit 0]
---*/
process.on('exit', (code) => console.log('exit', code));
const rejected = Promise.reject(new Error('boom'));
setTimeout(() => rejected.catch(() => console.log('caught')), 0);
