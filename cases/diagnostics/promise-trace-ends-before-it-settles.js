/*---
claim: A traced async function gives end when it returns, and asyncStart and asyncEnd when it
  settles.
rule: publish-is-synchronous
source: Node docs, Diagnostics Channel
level: documented
link: https://nodejs.org/api/diagnostics_channel.html#tracingchanneltracepromisefn-context-thisarg-args
features: [immediate, promises, async-await, diagnostics-channel, tracing-channel]
expect: [start, end, resumed, asyncStart, asyncEnd]
forbid: [start, resumed, end, asyncStart, asyncEnd]
---*/
const diagnostics = require('diagnostics_channel');

const tracing = diagnostics.tracingChannel('case');
for (const name of ['start', 'end', 'asyncStart', 'asyncEnd']) {
  tracing[name].subscribe(() => console.log(name));
}
tracing.tracePromise(async () => {
  await new Promise(setImmediate);
  console.log('resumed');
});
