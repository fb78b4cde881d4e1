/*---
claim: end() called in an immediate finishes after the next timers phase.
rule: pending-after-poll
source: libuv, src/unix/stream.c and src/unix/core.c
level: observed
features: [timers, immediate, clock, net]
expect: [timer, finish]
forbid: [finish, timer]
---*/
const net = require('net');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

connected((client) => {
  client.end(() => console.log('finish'));
  setTimeout(() => console.log('timer'), 1);
  block(5);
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
