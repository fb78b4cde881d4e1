/*---
claim: Open but unreferenced sockets do not keep the process alive.
rule: unref-does-not-hold-the-loop
source: Node docs, Net and The Node.js Event Loop
level: documented
link:
  - https://nodejs.org/api/net.html#socketunref
  - https://nodejs.org/api/timers.html#timeoutunref
features: [timers, immediate, unref, process-events, net]
expect: [exit]
forbid: [timer, exit]
---*/
const net = require('net');

connected((client, peer) => {
  client.unref();
  peer.unref();
  setTimeout(() => {
    console.log('timer');
    client.end();
  }, 2000).unref();
});
process.on('exit', () => console.log('exit'));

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
