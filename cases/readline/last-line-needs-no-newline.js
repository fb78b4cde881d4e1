/*---
claim: A last line with no newline is emitted when the input ends, before close.
rule: readline-follows-its-input
source: Node docs, Readline
level: documented
link: https://nodejs.org/api/readline.html#event-line
features: [immediate, streams, readline]
expect: [a, ending, b, close]
forbid: [a, ending, close]
---*/
const readline = require('readline');
const { PassThrough } = require('stream');

const input = new PassThrough();
const lines = readline.createInterface({ input }).on('close', () => console.log('close'));
lines.on('line', (text) => console.log(text));
lines.once('line', () => {
  setImmediate(() => {
    console.log('ending');
    input.end();
  });
});
input.write('a\nb');
