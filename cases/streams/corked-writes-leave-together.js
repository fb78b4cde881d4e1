/*---
claim: Writes made while corked reach writev as one batch when a tick uncorks.
rule: streams-wait-until-asked
source: Node docs, Stream
level: documented
link: https://nodejs.org/api/stream.html#writablecork
features: [next-tick, streams]
expect: [script, batch of 2]
forbid: [batch of 1, batch of 1, script]
---*/
const { Writable } = require('stream');

const sink = new Writable({
  writev(chunks, done) {
    console.log(`batch of ${chunks.length}`);
    done();
  },
});
sink.cork();
sink.write('a');
sink.write('b');
process.nextTick(() => sink.uncork());
console.log('script');
