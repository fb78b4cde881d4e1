/*---
claim: The server's connection and the client's connect come in either order, but both before the
  request.
rule: http-arrives-in-poll
source: libuv, uv__stream_io in src/unix/stream.c
level: observed
features: [http]
expect: [[connection, connect, request], [connect, connection, request]]
forbid: [connection, request, connect]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  console.log('request');
  res.end();
});
server.on('connection', () => console.log('connection'));
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get(target, (res) => res.resume());
  req.on('socket', (socket) => socket.on('connect', () => console.log('connect')));
});
