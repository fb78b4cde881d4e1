/*---
claim: Each receiver gets all its waiting broadcasts before the next receiver, in order of creation.
rule: broadcast-is-a-port
source: Node, src/node_messaging.cc
level: observed
features: [broadcast-channel]
expect: [first a, first b, second a, second b]
forbid: [first a, second a, first b, second b]
---*/
const sender = new BroadcastChannel('case');
for (const name of ['first', 'second']) {
  const receiver = new BroadcastChannel('case');
  receiver.onmessage = ({ data }) => {
    console.log(name, data);
    if (data === 'b') receiver.close();
    if (data === 'b' && name === 'second') sender.close();
  };
}
sender.postMessage('a');
sender.postMessage('b');
