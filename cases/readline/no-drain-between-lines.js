/*---
claim: The lines of one chunk are emitted with no tick between them.
rule: lines-are-synchronous
source: Node, lib/internal/readline/interface.js
level: observed
features: [next-tick, streams, readline]
expect: [a, b, tick]
forbid: [a, tick, b]
---*/
const readline = require('readline');
const { PassThrough } = require('stream');

const input = new PassThrough();
readline.createInterface({ input }).on('line', (text) => {
  console.log(text);
  if (text === 'a') process.nextTick(() => console.log('tick'));
});
input.write('a\nb\n');
