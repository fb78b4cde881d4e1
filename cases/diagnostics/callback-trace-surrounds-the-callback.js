/*---
claim: A traced callback runs between asyncStart and asyncEnd.
rule: publish-is-synchronous
source: Node docs, Diagnostics Channel
level: documented
link: https://nodejs.org/api/diagnostics_channel.html#tracingchanneltracecallbackfn-position-context-thisarg-args
features: [immediate, diagnostics-channel, tracing-channel]
expect: [asyncStart, callback, asyncEnd]
forbid: [asyncStart, asyncEnd, callback]
---*/
const diagnostics = require('diagnostics_channel');

const tracing = diagnostics.tracingChannel('case');
for (const name of ['asyncStart', 'asyncEnd']) tracing[name].subscribe(() => console.log(name));
tracing.traceCallback((done) => setImmediate(done), 0, {}, null, () => console.log('callback'));
