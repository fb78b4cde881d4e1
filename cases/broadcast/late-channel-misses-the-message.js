/*---
claim: A channel that is made after a broadcast does not get it, even in the same script.
rule: broadcast-is-a-port
source: Node, src/node_messaging.cc
level: observed
features: [broadcast-channel]
expect: [b]
forbid: [a, b]
---*/
const sender = new BroadcastChannel('case');
sender.postMessage('a');
const late = new BroadcastChannel('case');
late.onmessage = ({ data }) => {
  console.log(data);
  if (data === 'b') for (const channel of [late, sender]) channel.close();
};
sender.postMessage('b');
