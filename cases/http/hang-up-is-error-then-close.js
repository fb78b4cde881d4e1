/*---
claim: A connection that is closed before any response gives ECONNRESET and then close.
rule: http-request-events
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#httprequesturl-options-callback
features: [http]
expect: [ECONNRESET, close]
forbid: [close, ECONNRESET]
---*/
const http = require('http');

const server = http.createServer((req) => {
  server.close();
  req.socket.destroy();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get(target);
  req.on('error', (error) => console.log(error.code));
  req.on('close', () => console.log('close'));
});
