/*---
claim: process.stdout.write and console.log reach stdout in the order of the calls.
rule: script-runs-to-completion
source: ECMAScript, Jobs and Host Operations to Enqueue Jobs
level: documented
link:
  - https://nodejs.org/api/process.html#a-note-on-process-io
  - https://nodejs.org/api/process.html#processnexttickcallback-args
features: [next-tick, stdout]
expect: [a, b, c, tick]
forbid: [a, c, b, tick]
---*/
process.nextTick(() => console.log('tick'));
console.log('a');
process.stdout.write('b\n');
console.log('c');
