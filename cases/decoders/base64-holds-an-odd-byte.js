/*---
claim: A stream that decodes to base64 holds back the bytes past a group of three until it ends.
rule: decoded-tail-precedes-end
source: Node, src/string_decoder.cc
level: observed
features: [immediate, buffer, streams]
expect: [YWJj, ending, ZA==]
forbid: [YWJjZA==, ending]
---*/
const { Readable } = require('stream');

const source = new Readable({ read() {} }).setEncoding('base64');
source.on('data', (text) => console.log(text)).push(Buffer.from('abcd'));
setImmediate(() => {
  console.log('ending');
  source.push(null);
});
