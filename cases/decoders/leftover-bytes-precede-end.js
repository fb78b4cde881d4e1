/*---
claim: Half a character at the end of a stream is emitted as a replacement character, before end.
rule: decoded-tail-precedes-end
source: Node, lib/internal/streams/readable.js
level: observed
features: [buffer, streams]
expect: [fffd, end]
forbid: [end]
---*/
const { Readable } = require('stream');

const source = new Readable({ read() {} }).setEncoding('utf8');
source.on('data', (text) => console.log(text.charCodeAt(0).toString(16)));
source.on('end', () => console.log('end'));
source.push(Buffer.from('€').subarray(0, 2));
source.push(null);
