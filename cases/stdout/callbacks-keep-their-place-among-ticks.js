/*---
claim: The callbacks of two writes to stdout keep their places around a tick that was queued between
  them.
rule: stdout-calls-back-in-a-tick
source: Node, lib/internal/streams/writable.js
level: observed
features: [next-tick, stdout]
expect: [a, b, a written, tick, b written]
forbid: [a, b, tick, a written, b written]
---*/
process.stdout.write('a\n', () => console.log('a written'));
process.nextTick(() => console.log('tick'));
process.stdout.write('b\n', () => console.log('b written'));
