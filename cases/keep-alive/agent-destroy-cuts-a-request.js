/*---
claim: Destroying the agent cuts a request that is waiting for its response.
rule: http-agent-reuses-sockets
source: Node docs, HTTP
level: documented
link:
  - https://nodejs.org/api/http.html#agentdestroy
  - https://nodejs.org/api/http.html#httprequesturl-options-callback
features: [http]
expect: [ECONNRESET]
forbid: ["200"]
---*/
const http = require('http');

const agent = new http.Agent({ keepAlive: true });
const server = http.createServer((req, res) => {
  server.close();
  agent.destroy();
  res.setHeader('connection', 'close');
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent };
  const req = http.get(target, (res) => console.log(res.resume().statusCode));
  req.on('error', (error) => console.log(error.code));
});
