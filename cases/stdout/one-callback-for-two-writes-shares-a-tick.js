/*---
claim: Two writes in a row with the same callback are reported by one tick, ahead of a tick between
  them.
rule: stdout-calls-back-in-a-tick
source: Node, lib/internal/streams/writable.js
level: observed
features: [next-tick, stdout]
expect: [a, b, written, written, tick]
forbid: [a, b, written, tick, written]
---*/
const written = () => console.log('written');
process.stdout.write('a\n', written);
process.nextTick(() => console.log('tick'));
process.stdout.write('b\n', written);
