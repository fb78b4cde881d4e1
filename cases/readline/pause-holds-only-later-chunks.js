/*---
claim: Pausing from a line listener lets the rest of that chunk through and holds the next chunk.
rule: lines-are-synchronous
source: Node, lib/internal/readline/interface.js
level: observed
features: [immediate, streams, readline]
expect: [a, b, resuming, c]
forbid: [a, b, c, resuming]
---*/
const readline = require('readline');
const { PassThrough } = require('stream');

const input = new PassThrough();
const lines = readline.createInterface({ input }).on('line', (text) => console.log(text));
lines.once('line', () => {
  lines.pause();
  input.write('c\n');
  setImmediate(() => {
    console.log('resuming');
    lines.resume();
  });
});
input.write('a\nb\n');
