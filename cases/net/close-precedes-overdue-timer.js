/*---
claim: A socket destroyed in an immediate closes before an overdue timer and before the next immediate.
rule: close-after-check
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, clock, net]
expect: [close, timer, immediate]
forbid: [timer, close, immediate]
---*/
const net = require('net');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

connected((client) => {
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  client.on('close', () => console.log('close')).destroy();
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
