/*---
claim: With no listener, a rejection ends the process with code 1 after the drain.
rule: unhandled-rejection-throws
source: Node docs, --unhandled-rejections
level: documented
link:
  - https://nodejs.org/api/process.html#event-uncaughtexception
  - https://nodejs.org/api/cli.html#--unhandled-rejectionsmode
features: [next-tick, promises]
expect: [script, tick, job, <exit 1>]
forbid: [script, tick, job]
---*/
Promise.reject(new Error('boom'));
Promise.resolve().then(() => console.log('job'));
process.nextTick(() => console.log('tick'));
console.log('script');
