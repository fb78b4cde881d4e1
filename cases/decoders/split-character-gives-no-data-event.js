/*---
claim: A stream with an encoding emits nothing for half a character, and the whole one with the next
  chunk.
rule: decoder-holds-partial-characters
source: Node, lib/internal/streams/readable.js
level: observed
features: [immediate, buffer, streams]
expect: [second chunk, data true]
forbid: [data false, second chunk, data false]
---*/
const { Readable } = require('stream');

const source = new Readable({ read() {} }).setEncoding('utf8');
const bytes = Buffer.from('€');
source.on('data', (text) => console.log('data', text === '€'));
source.push(bytes.subarray(0, 1));
setImmediate(() => {
  console.log('second chunk');
  source.push(bytes.subarray(1));
});
