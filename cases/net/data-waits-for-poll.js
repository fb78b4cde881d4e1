/*---
claim: Data written in a poll callback reaches the peer only after that iteration's immediates.
rule: sockets-report-in-poll
source: libuv, uv__stream_io in src/unix/stream.c
level: observed
features: [immediate, clock, fs, net]
expect: [immediate, data]
forbid: [data, immediate]
---*/
const fs = require('fs');
const net = require('net');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

connected((client, peer) => fs.stat(__filename, () => {
  peer.on('data', () => console.log('data'));
  client.end('x');
  setImmediate(() => console.log('immediate'));
  block(5);
}));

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
