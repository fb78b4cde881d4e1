/*---
claim: A pipe into stdout does not end it, so the program can print afterwards.
rule: pipeline-reports-the-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#readablepipedestination-options
features: [immediate, streams, stdout]
expect: [piped, afterwards]
forbid: [piped]
---*/
const { Readable } = require('stream');

const source = new Readable({ read() {} });
source.pipe(process.stdout);
source.on('end', () => setImmediate(() => console.log('afterwards')));
source.push('piped\n');
source.push(null);
