/*---
claim: end() called in a timer finishes before the poll that follows.
rule: pending-after-poll
source: libuv, src/unix/stream.c and src/unix/core.c
level: observed
features: [timers, immediate, clock, fs, net]
expect: [finish, stat]
forbid: [stat, finish]
---*/
const fs = require('fs');
const net = require('net');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

connected((client) => setTimeout(() => {
  fs.stat(__filename, () => console.log('stat'));
  block(15);
  client.end(() => console.log('finish'));
}, 1));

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
