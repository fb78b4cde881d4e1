/*---
claim: A stream does not end until its data is consumed.
rule: streams-wait-until-asked
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#event-end
features: [immediate, streams]
expect: [immediate, end]
forbid: [end, immediate]
---*/
const { Readable } = require('stream');

const source = new Readable({ read() {} }).on('end', () => console.log('end'));
source.push('x');
source.push(null);
setImmediate(() => {
  console.log('immediate');
  source.resume();
});
