/*---
claim: A question gets the next line in place of the line listeners.
rule: lines-are-synchronous
source: Node, lib/internal/readline/interface.js
level: observed
features: [streams, readline]
expect: [answer a, line b]
forbid: [line a, answer a, line b]
---*/
const readline = require('readline');
const { PassThrough } = require('stream');

const input = new PassThrough();
const lines = readline.createInterface({ input }).on('line', (text) => console.log('line', text));
lines.question('', (text) => console.log('answer', text));
input.end('a\nb\n');
