/*---
claim: close emits pause and close before it returns.
rule: lines-are-synchronous
source: Node, lib/internal/readline/interface.js
level: observed
features: [streams, readline]
expect: [pause, close, returned]
forbid: [pause, returned, close]
---*/
const readline = require('readline');
const { PassThrough } = require('stream');

const lines = readline.createInterface({ input: new PassThrough() });
for (const name of ['pause', 'close']) lines.on(name, () => console.log(name));
lines.close();
console.log('returned');
