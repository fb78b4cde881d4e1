/*---
claim: A for await loop that waits in its body still gets every line, and then ends.
rule: readline-follows-its-input
source: Node docs, Readline
level: documented
link: https://nodejs.org/api/readline.html#rlsymbolasynciterator
features: [immediate, promises, async-await, for-await, streams, readline]
expect: [a, b, c, done]
forbid: [a, done]
---*/
const readline = require('readline');
const { PassThrough } = require('stream');

const input = new PassThrough();
(async () => {
  for await (const text of readline.createInterface({ input })) {
    console.log(text);
    await new Promise(setImmediate);
  }
  console.log('done');
})();
input.end('a\nb\nc\n');
