/*---
claim: An upgraded request closes right after its upgrade event, while the socket lives on.
rule: http-upgrade-hands-over
source: Node, lib/_http_client.js
level: observed
features: [next-tick, http]
expect: [upgrade, request close, tick, socket close]
forbid: [upgrade, tick, socket close, request close]
---*/
const http = require('http');

const SWITCH = 'HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: echo\r\n\r\n';
const server = http.createServer().on('upgrade', (req, socket) => {
  server.close();
  socket.resume().end(SWITCH);
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get({ ...target, headers: { connection: 'upgrade', upgrade: 'echo' } });
  req.on('close', () => console.log('request close'));
  req.on('upgrade', (res, socket) => {
    console.log('upgrade');
    process.nextTick(() => console.log('tick'));
    socket.resume().on('close', () => console.log('socket close'));
  });
});
