/*---
claim: A request that waits in the agent's queue is sent over the connection of the one before it.
rule: http-agent-reuses-sockets
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#class-httpagent
features: [http]
expect: [connection, /a, /b]
forbid: [connection, connection, /a, /b]
---*/
const http = require('http');

const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
const server = http.createServer((req, res) => {
  console.log(req.url);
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
