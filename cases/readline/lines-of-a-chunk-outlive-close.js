/*---
claim: Closing the interface from a line listener does not stop the other lines of that chunk.
rule: lines-are-synchronous
source: Node, lib/internal/readline/interface.js
level: observed
features: [streams, readline]
expect: [a, close, b]
forbid: [a, close]
---*/
const readline = require('readline');
const { PassThrough } = require('stream');

const input = new PassThrough();
const lines = readline.createInterface({ input }).on('close', () => console.log('close'));
lines.on('line', (text) => {
  console.log(text);
  if (text === 'a') lines.close();
});
input.end('a\nb\n');
