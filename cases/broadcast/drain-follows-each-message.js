/*---
claim: The promises of one broadcast's listener run before the next broadcast.
rule: broadcast-is-a-port
source: Node, src/node_messaging.cc
level: observed
features: [promises, broadcast-channel]
expect: [a, promise a, b, promise b]
forbid: [a, b, promise a, promise b]
---*/
const sender = new BroadcastChannel('case');
const other = new BroadcastChannel('case');
other.onmessage = ({ data }) => {
  console.log(data);
  Promise.resolve().then(() => console.log('promise', data));
  if (data === 'b') for (const channel of [other, sender]) channel.close();
};
sender.postMessage('a');
sender.postMessage('b');
