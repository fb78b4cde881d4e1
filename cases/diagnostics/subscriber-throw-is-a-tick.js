/*---
claim: A subscriber's throw stops neither the next subscriber nor the publisher; it is raised in a
  tick.
rule: diagnostics-mark-the-steps
source: Node, lib/diagnostics_channel.js
level: observed
features: [promises, process-events, diagnostics-channel]
expect: [second, returned, uncaught, promise]
forbid: [uncaught, second, returned, promise]
---*/
const diagnostics = require('diagnostics_channel');

process.on('uncaughtException', () => console.log('uncaught'));
const channel = diagnostics.channel('case');
diagnostics.subscribe('case', () => {
  throw new Error('thrown');
});
diagnostics.subscribe('case', () => console.log('second'));
Promise.resolve().then(() => console.log('promise'));
channel.publish({});
console.log('returned');
