/*---
claim: A character that is split over two chunks comes out of the decoder with the second.
rule: decoder-holds-partial-characters
source: Node docs, String decoder
level: documented
link: https://nodejs.org/api/string_decoder.html#stringdecoderwritebuffer
features: [immediate, buffer, string-decoder]
expect: ["1", 2 true]
forbid: ["2", 3 false]
---*/
const { StringDecoder } = require('string_decoder');

const decoder = new StringDecoder('utf8');
const bytes = Buffer.from('a€b');
console.log(decoder.write(bytes.subarray(0, 2)).length);
setImmediate(() => {
  const rest = decoder.write(bytes.subarray(2));
  console.log(rest.length, rest === '€b');
});
