/*---
claim: The callback of a write to stdout does not run inside the call.
rule: write-reports-its-outcome
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#writablewritechunk-encoding-callback
features: [stdout]
expect: [text, returned, written]
forbid: [text, written, returned]
---*/
process.stdout.write('text\n', () => console.log('written'));
console.log('returned');
