/*---
claim: A slow beforeEach hook is awaited before its test, and afterEach follows the test.
rule: tests-run-in-turn
source: Node, lib/internal/test_runner/test.js
level: observed
features: [immediate, promises, async-await, fs, stdout, test-runner]
expect: [before, test, after]
forbid: [test, after, before]
---*/
const fs = require('fs');
const { afterEach, beforeEach, describe, test } = require('node:test');

// The runner's own report has durations, so it is thrown away.
process.stdout.write = () => true;
const print = (line) => fs.writeSync(1, `${line}\n`);

describe('suite', () => {
  beforeEach(async () => {
    await new Promise(setImmediate);
    print('before');
  });
  afterEach(() => print('after'));
  test('one', () => print('test'));
});
