/*---
claim: Data on an upgraded socket is kept until the server adds a listener.
rule: http-upgrade-hands-over
source: Node, lib/_http_server.js
level: observed
features: [immediate, http]
expect: [listening, ping]
forbid: [listening]
---*/
const http = require('http');

const SWITCH = 'HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: echo\r\n\r\n';
let accepted;
const server = http.createServer().on('upgrade', (req, socket) => {
  server.close();
  accepted = socket;
  socket.write(SWITCH);
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get({ ...target, headers: { connection: 'upgrade', upgrade: 'echo' } });
  req.on('upgrade', (res, socket) => {
    socket.resume().end('ping');
    setImmediate(() => setImmediate(listen));
  });
});
function listen() {
  console.log('listening');
  accepted.on('data', (chunk) => console.log(String(chunk))).end();
}
