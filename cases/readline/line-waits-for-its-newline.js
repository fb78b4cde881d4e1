/*---
claim: A line that arrives in two chunks is emitted once, when its newline has come.
rule: readline-follows-its-input
source: Node docs, Readline
level: documented
link: https://nodejs.org/api/readline.html#event-line
features: [immediate, streams, readline]
expect: [second chunk, first second]
forbid: ["first ", second chunk, second]
---*/
const readline = require('readline');
const { PassThrough } = require('stream');

const input = new PassThrough();
readline.createInterface({ input }).on('line', (text) => console.log(text));
input.write('first ');
setImmediate(() => {
  console.log('second chunk');
  input.write('second\n');
});
