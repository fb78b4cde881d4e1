/*---
claim: A small response finishes without a turn of the loop.
rule: http-events-are-ticks
source: Node, lib/_http_outgoing.js
level: observed
features: [immediate, http]
expect: [finish, immediate]
forbid: [immediate, finish]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  setImmediate(() => console.log('immediate'));
  res.on('finish', () => console.log('finish')).end('body');
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => res.resume());
});
