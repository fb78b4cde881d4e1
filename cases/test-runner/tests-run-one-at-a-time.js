/*---
claim: A top-level test starts only when the one before it has settled.
rule: tests-run-in-turn
source: Node, lib/internal/test_runner/test.js
level: observed
features: [immediate, promises, async-await, fs, stdout, test-runner]
expect: [start a, end a, start b, end b]
forbid: [start a, start b, end a, end b]
---*/
const fs = require('fs');
const { test } = require('node:test');

// The runner's own report has durations, so it is thrown away.
process.stdout.write = () => true;
const print = (line) => fs.writeSync(1, `${line}\n`);

for (const name of ['a', 'b']) {
  test(name, async () => {
    print(`start ${name}`);
    await new Promise(setImmediate);
    print(`end ${name}`);
  });
}
