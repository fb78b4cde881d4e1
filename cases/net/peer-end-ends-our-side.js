/*---
claim: A socket that reads the end of its peer finishes and closes by itself.
rule: stream-events-are-ticks
source: Node, lib/net.js and lib/internal/streams
level: observed
features: [immediate, net]
expect: [end, finish, close]
forbid: [end]
---*/
const net = require('net');

connected((client, peer) => {
  for (const event of ['end', 'finish', 'close']) peer.on(event, () => console.log(event));
  client.end();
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
