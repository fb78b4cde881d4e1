/*---
claim: The callback of a write to stdout is a tick, so it beats an earlier promise.
rule: stdout-calls-back-in-a-tick
source: Node, lib/internal/streams/writable.js
level: observed
features: [promises, stdout]
expect: [text, written, promise]
forbid: [text, promise, written]
---*/
Promise.resolve().then(() => console.log('promise'));
process.stdout.write('text\n', () => console.log('written'));
