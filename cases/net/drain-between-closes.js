/*---
claim: Ticks and promises run between two close callbacks of one phase.
rule: drain-after-io
source: libuv, src/unix/stream.c and src/unix/core.c
level: documented
link:
  - https://nodejs.org/api/process.html#processnexttickcallback-args
  - https://nodejs.org/api/process.html#when-to-use-queuemicrotask-vs-processnexttick
features: [immediate, next-tick, promises, net]
expect: [close, tick, promise, close, tick, promise]
forbid: [close, close, tick, tick, promise, promise]
---*/
const net = require('net');

connected((...ends) => {
  for (const end of ends) {
    end.destroy().on('close', () => {
      console.log('close');
      Promise.resolve().then(() => console.log('promise'));
      process.nextTick(() => console.log('tick'));
    });
  }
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
