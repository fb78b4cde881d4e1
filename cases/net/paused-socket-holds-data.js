/*---
claim: A paused socket emits no data until it is resumed.
rule: streams-wait-until-asked
source: Node docs, Net and The Node.js Event Loop
level: documented
link: https://nodejs.org/api/net.html#socketpause
features: [timers, immediate, net]
expect: [resuming, data]
forbid: [data, resuming]
---*/
const net = require('net');

connected((client, peer) => {
  peer.pause().on('data', () => console.log('data'));
  client.resume().end('x');
  setTimeout(() => {
    console.log('resuming');
    peer.resume();
  }, 15);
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
