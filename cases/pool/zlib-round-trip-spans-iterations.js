/*---
claim: gunzip started from the callback of gzip calls back after the next immediate, with the text.
rule: pool-trips
source: Node, lib/fs.js
level: observed
features: [immediate, clock, zlib]
expect: [immediate, text]
forbid: [text, immediate]
---*/
const zlib = require('zlib');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

zlib.gzip('text', (error, packed) => {
  zlib.gunzip(packed, (error, plain) => console.log(plain.toString()));
  setImmediate(() => console.log('immediate'));
  block(15);
});
