/*---
claim: Bytes that are sent with the 101 response reach the client, in the head or as data after it.
rule: http-upgrade-hands-over
source: Node, lib/_http_client.js
level: observed
features: [http]
expect: [greeting]
forbid: [nothing]
---*/
const http = require('http');

const server = http.createServer().on('upgrade', (req, socket) => {
  server.close();
  socket.resume().write(
    'HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: echo\r\n\r\ngreeting',
  );
  socket.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get({ ...target, headers: { connection: 'upgrade', upgrade: 'echo' } });
  req.on('upgrade', (res, socket, head) => {
    let text = String(head);
    socket.on('data', (chunk) => (text += chunk)).on('end', () => console.log(text || 'nothing'));
  });
});
