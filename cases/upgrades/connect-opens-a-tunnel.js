/*---
claim: A CONNECT request gives a connect event on each side, and the client gets no response event.
rule: http-upgrade-hands-over
source: Node, lib/_http_client.js
level: observed
features: [http]
expect: [server connect, client connect]
forbid: [server connect, response, client connect]
---*/
const http = require('http');

const server = http.createServer().on('connect', (req, socket) => {
  server.close();
  console.log('server connect');
  socket.resume().end('HTTP/1.1 200 Connection Established\r\n\r\n');
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.request({ ...target, method: 'CONNECT', path: `127.0.0.1:${target.port}` });
  req.on('response', () => console.log('response'));
  req.on('connect', (res, socket) => {
    console.log('client connect');
    socket.resume().end();
  });
  req.end();
});
