/*---
claim: Writes that each start from the callback of the last all run before an immediate.
rule: stdout-calls-back-in-a-tick
source: Node, lib/internal/streams/writable.js
level: observed
features: [immediate, stdout]
expect: ["3", "2", "1", immediate]
forbid: ["3", immediate, "2", "1"]
---*/
setImmediate(() => console.log('immediate'));
(function write(left) {
  if (left) process.stdout.write(`${left}\n`, () => write(left - 1));
})(3);
