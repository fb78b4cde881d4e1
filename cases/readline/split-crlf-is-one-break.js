/*---
claim: With an infinite crlfDelay, a CR and an LF that come in two chunks are one line break.
rule: readline-follows-its-input
source: Node docs, Readline
level: documented
link: https://nodejs.org/api/readline.html#readlinecreateinterfaceoptions
features: [immediate, streams, readline]
expect: ["[a]", "[b]"]
forbid: ["[a]", "[]", "[b]"]
---*/
const readline = require('readline');
const { PassThrough } = require('stream');

const input = new PassThrough();
const lines = readline.createInterface({ input, crlfDelay: Infinity });
lines.on('line', (text) => console.log(`[${text}]`));
input.write('a\r');
setImmediate(() => input.end('\nb\n'));
