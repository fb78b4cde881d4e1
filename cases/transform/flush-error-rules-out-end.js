/*---
claim: A flush that fails gives an error in place of end.
rule: transform-is-synchronous
source: Node, lib/internal/streams/transform.js
level: observed
features: [streams]
expect: [error]
forbid: [end]
---*/
const { Transform } = require('stream');

const copy = new Transform({ flush: (done) => done(new Error('cut short')) });
for (const name of ['end', 'error']) copy.on(name, () => console.log(name));
copy.resume().end();
