/*---
claim: A server closes in the tick after its last socket is destroyed, before that socket reports its own close.
rule: stream-events-are-ticks
source: Node, lib/net.js and lib/internal/streams
level: observed
features: [immediate, net]
expect: [destroying, server, socket]
forbid: [server, destroying, socket]
---*/
const net = require('net');

const server = net.createServer((peer) => {
  server.close(() => console.log('server'));
  setImmediate(() => {
    console.log('destroying');
    peer.on('close', () => console.log('socket')).destroy();
  });
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
