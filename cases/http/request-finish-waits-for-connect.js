/*---
claim: A request that is ended at once finishes only when its socket has connected.
rule: http-events-are-ticks
source: Node, lib/_http_client.js
level: observed
features: [http]
expect: [connect, finish]
forbid: [finish, connect]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get(target, (res) => res.resume());
  req.on('socket', (socket) => socket.prependListener('connect', () => console.log('connect')));
  req.on('finish', () => console.log('finish'));
});
