/*---
claim: A broadcast arrives in poll, after promises and before an immediate that was queued first.
rule: broadcast-is-a-port
source: Node, src/node_messaging.cc
level: observed
features: [immediate, promises, broadcast-channel]
expect: [promise, message, immediate]
forbid: [promise, immediate, message]
---*/
const sender = new BroadcastChannel('case');
const other = new BroadcastChannel('case');
other.onmessage = () => {
  console.log('message');
  other.close();
  sender.close();
};
setImmediate(() => console.log('immediate'));
sender.postMessage('news');
Promise.resolve().then(() => console.log('promise'));
