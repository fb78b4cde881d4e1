/*---
claim: A write made before the connection is up calls back only after connect.
rule: sockets-report-in-poll
source: libuv, uv__stream_io in src/unix/stream.c
level: observed
features: [net]
expect: [connect, written]
forbid: [written, connect]
---*/
const net = require('net');

const server = net.createServer((peer) => {
  peer.resume();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => console.log('connect'));
  client.write('x', () => console.log('written'));
  client.end();
});
