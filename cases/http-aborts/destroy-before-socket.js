/*---
claim: A request that is destroyed before it has a socket emits error and close, and no socket.
rule: http-request-events
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#httprequesturl-options-callback
features: [http]
expect: [ECONNRESET, close]
forbid: [close]
---*/
const http = require('http');

const server = http.createServer();
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get(target).on('socket', () => console.log('socket'));
  req.on('error', (error) => console.log(error.code));
  req.on('close', () => console.log('close'));
  req.on('close', () => server.close());
  req.destroy();
});
