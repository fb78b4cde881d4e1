/*---
claim: An immediate queued by a socket read runs before a timer that fell due during that read.
rule: check-before-next-timers
source: https://github.com/oven-sh/bun/pull/41355
level: observed
features: [timers, immediate, clock, net]
expect: [data, immediate, timer]
forbid: [data, timer, immediate]
---*/
const net = require('net');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

connected((client, peer) => {
  peer.end('x');
  client.on('data', () => {
    console.log('data');
    setTimeout(() => console.log('timer'), 1);
    setImmediate(() => console.log('immediate'));
    block(8);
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
