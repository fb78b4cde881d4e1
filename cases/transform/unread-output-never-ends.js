/*---
claim: A PassThrough that nobody reads finishes, but neither ends nor closes.
rule: transform-is-synchronous
source: Node, lib/internal/streams/transform.js
level: observed
features: [streams]
expect: [finish]
forbid: [finish, close]
---*/
const { PassThrough } = require('stream');

const copy = new PassThrough({ autoDestroy: true });
for (const name of ['finish', 'end', 'close']) copy.on(name, () => console.log(name));
copy.end('a');
