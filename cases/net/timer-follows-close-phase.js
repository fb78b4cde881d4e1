/*---
claim: From a close callback an overdue timer beats an immediate.
rule: close-after-check
source: libuv, uv_run in src/unix/core.c
level: observed
features: [timers, immediate, clock, net]
expect: [timer, immediate]
forbid: [immediate, timer]
---*/
const net = require('net');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

connected((client) => {
  client.destroy().on('close', () => {
    setImmediate(() => console.log('immediate'));
    setTimeout(() => console.log('timer'), 1);
    block(5);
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
