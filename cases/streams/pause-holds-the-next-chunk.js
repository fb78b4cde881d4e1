/*---
claim: pause() in a data listener holds back the next chunk until resume().
rule: streams-wait-until-asked
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#readablepause
features: [immediate, streams]
expect: [a, resuming, b]
forbid: [a, b, resuming]
---*/
const { Readable } = require('stream');

const source = new Readable({ objectMode: true, read() {} });
source.push('a');
source.push('b');
source.on('data', (chunk) => {
  console.log(chunk);
  if (chunk !== 'a') return;
  source.pause();
  setImmediate(() => {
    console.log('resuming');
    source.resume();
  });
});
