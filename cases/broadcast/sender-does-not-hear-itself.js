/*---
claim: A broadcast reaches another channel of the same name after the script, and never the sender.
rule: broadcast-reaches-the-others
source: Node docs, Worker threads
level: documented
link: https://nodejs.org/api/worker_threads.html#class-broadcastchannel-extends-eventtarget
features: [immediate, broadcast-channel]
expect: [posted, other]
forbid: [posted, sender, other]
---*/
const sender = new BroadcastChannel('case');
const other = new BroadcastChannel('case');
sender.onmessage = () => console.log('sender');
other.onmessage = () => {
  console.log('other');
  other.close();
  setImmediate(() => sender.close());
};
sender.postMessage('news');
console.log('posted');
