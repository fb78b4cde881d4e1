/*---
claim: A broadcast arrives although its sender was closed right after posting it.
rule: broadcast-is-a-port
source: Node, src/node_messaging.cc
level: observed
features: [immediate, broadcast-channel]
expect: [news]
forbid: []
---*/
const sender = new BroadcastChannel('case');
const other = new BroadcastChannel('case');
other.onmessage = ({ data }) => console.log(data);
sender.postMessage('news');
sender.close();
setImmediate(() => other.close());
