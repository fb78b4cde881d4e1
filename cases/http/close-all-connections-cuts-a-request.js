/*---
claim: closeAllConnections cuts a request that is still waiting for its response.
rule: http-server-close
source: Node docs, HTTP
level: documented
link:
  - https://nodejs.org/api/http.html#servercloseallconnections
  - https://nodejs.org/api/http.html#httprequesturl-options-callback
features: [immediate, http, close-connections]
expect: [ECONNRESET]
forbid: ["200"]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  server.closeAllConnections();
  setImmediate(() => res.end());
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get(target, (res) => console.log(res.resume().statusCode));
  req.on('error', (error) => console.log(error.code));
});
