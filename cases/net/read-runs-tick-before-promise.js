/*---
claim: A data listener's tick runs before its promise.
rule: drain-after-io
source: Node docs, Net and The Node.js Event Loop
level: documented
link: https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [immediate, next-tick, promises, net]
expect: [tick, promise]
forbid: [promise, tick]
---*/
const net = require('net');

connected((client, peer) => {
  peer.resume().end('x');
  client.on('data', () => {
    Promise.resolve().then(() => console.log('promise'));
    process.nextTick(() => console.log('tick'));
  });
});

// Opens a loopback connection, then calls body(client, peer) from an immediate.
function connected(body) {
  const ends = [];
  const opened = (side, socket) => {
    ends[side] = socket;
    if (!ends[0] || !ends[1]) return;
    server.close();
    setImmediate(body, ...ends);
  };
  const server = net.createServer((peer) => opened(1, peer)).listen(0, '127.0.0.1', () => {
    const client = net.connect(server.address().port, '127.0.0.1', () => opened(0, client));
  });
}
