/*---
claim: A request whose connection is refused emits socket, error and close.
rule: http-request-events
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#httprequesturl-options-callback
features: [http]
expect: [socket, error, close]
forbid: [socket, error]
---*/
const http = require('http');

const server = http.createServer();
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  server.close(() => {
    const req = http.get(target);
    for (const name of ['socket', 'error', 'close']) req.on(name, () => console.log(name));
  });
});
