/*---
claim: An open channel keeps the process alive, even with no listener.
rule: broadcast-reaches-the-others
source: Node, lib/internal/worker/io.js
level: observed
features: [timers, unref, broadcast-channel]
expect: [still alive]
forbid: []
---*/
const channel = new BroadcastChannel('case');
setTimeout(() => {
  console.log('still alive');
  channel.close();
}, 20).unref();
