/*---
claim: When two answers come in one chunk, the second is gone before an awaited question can ask for
  it.
rule: lines-are-synchronous
source: Node, lib/readline/promises.js
level: observed
features: [immediate, async-await, streams, readline-promises]
expect: [a, c]
forbid: [a, b]
---*/
const readline = require('readline/promises');
const { PassThrough } = require('stream');

const input = new PassThrough();
const lines = readline.createInterface({ input });
(async () => {
  console.log(await lines.question(''));
  console.log(await lines.question(''));
})();
input.write('a\nb\n');
setImmediate(() => input.write('c\n'));
