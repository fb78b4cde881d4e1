/*---
claim: Lines that come before a for await loop starts are lost to it.
rule: lines-are-synchronous
source: Node, lib/internal/readline/interface.js
level: observed
features: [immediate, async-await, for-await, streams, readline]
expect: [b]
forbid: [a, b]
---*/
const readline = require('readline');
const { PassThrough } = require('stream');

const input = new PassThrough();
const lines = readline.createInterface({ input });
input.write('a\n');
setImmediate(async () => {
  setImmediate(() => input.end('b\n'));
  for await (const text of lines) console.log(text);
});
