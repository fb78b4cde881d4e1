/*---
claim: With a listener for upgrade, the server emits it and the client emits upgrade in place of
  response.
rule: http-upgrade-hands-over
source: Node, lib/_http_server.js
level: observed
features: [http]
expect: [server upgrade, client upgrade]
forbid: [request, response 200]
---*/
const http = require('http');

const SWITCH = 'HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: echo\r\n\r\n';
const server = http.createServer((req, res) => {
  server.close();
  console.log('request');
  res.setHeader('connection', 'close');
  res.end();
});
server.on('upgrade', (req, socket) => {
  server.close();
  console.log('server upgrade');
  socket.resume().end(SWITCH);
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get({ ...target, headers: { connection: 'upgrade', upgrade: 'echo' } });
  req.on('response', (res) => console.log('response', res.resume().statusCode));
  req.on('upgrade', (res, socket) => {
    console.log('client upgrade');
    socket.resume().end();
  });
});
