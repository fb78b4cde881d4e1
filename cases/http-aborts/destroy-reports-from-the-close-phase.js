/*---
claim: A connected request that is destroyed reports its error when the socket has closed, after the
  immediates.
rule: http-abort-follows-the-socket
source: Node, lib/_http_client.js
level: observed
features: [immediate, http]
expect: [returned, immediate, ECONNRESET]
forbid: [returned, ECONNRESET, immediate]
---*/
const http = require('http');

let pending;
const server = http.createServer(() => {
  server.close();
  pending.destroy();
  setImmediate(() => console.log('immediate'));
  console.log('returned');
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  pending = http.get(target).on('error', (error) => console.log(error.code));
});
