/*---
claim: A test that rejects lets the next one run, and makes the exit code 1.
rule: tests-run-in-turn
source: Node, lib/internal/test_runner/test.js
level: observed
features: [promises, fs, stdout, test-runner]
expect: [second, <exit 1>]
forbid: [second]
---*/
const fs = require('fs');
const { test } = require('node:test');

// The runner's own report has durations, so it is thrown away.
process.stdout.write = () => true;
const print = (line) => fs.writeSync(1, `${line}\n`);

test('first', () => Promise.reject(new Error('failed')));
test('second', () => print('second'));
