/*---
claim: closeIdleConnections leaves a connection that is waiting for its response.
rule: http-server-close
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#servercloseidleconnections
features: [immediate, http, close-connections]
expect: ["200"]
forbid: [ECONNRESET]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.closeIdleConnections();
  setImmediate(() => {
    res.end();
    server.close();
  });
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get(target, (res) => console.log(res.resume().statusCode));
  req.on('error', (error) => console.log(error.code));
});
