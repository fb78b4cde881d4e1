/*---
claim: A traced function that throws gives start, error and end before the caller catches it.
rule: diagnostics-mark-the-steps
source: Node, lib/diagnostics_channel.js
level: observed
features: [diagnostics-channel, tracing-channel]
expect: [start, error, end, caught]
forbid: [start, error, caught]
---*/
const diagnostics = require('diagnostics_channel');

const tracing = diagnostics.tracingChannel('case');
for (const name of ['start', 'error', 'end']) tracing[name].subscribe(() => console.log(name));
try {
  tracing.traceSync(() => {
    throw new Error('thrown');
  });
} catch (error) {
  console.log('caught');
}
