/*---
claim: If the server refuses to keep the connection, the queued request is sent over a new one.
rule: http-agent-reuses-sockets
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#class-httpagent
features: [http]
expect: [connection, /a, connection, /b]
forbid: [connection, /a, /b]
---*/
const http = require('http');

const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
const server = http.createServer((req, res) => {
  console.log(req.url);
  res.setHeader('connection', 'close');
  res.end();
});
server.on('connection', () => console.log('connection'));
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent };
  http.get({ ...target, path: '/a' }, (res) => res.resume());
  http.get({ ...target, path: '/b' }, (res) => res.resume().on('end', stop));
});

function stop() {
  agent.destroy();
  server.close();
}
