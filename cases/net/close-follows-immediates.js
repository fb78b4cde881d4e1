/*---
claim: A socket destroyed in poll reports its close after ticks and immediates.
rule: close-after-check
source: libuv, uv_run in src/unix/core.c
level: observed
features: [immediate, next-tick, fs, net]
expect: [tick, immediate, close]
forbid: [close, tick, immediate]
---*/
const fs = require('fs');
const net = require('net');

connected((client) => fs.stat(__filename, () => {
  client.on('close', () => console.log('close')).destroy();
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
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
