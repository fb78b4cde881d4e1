/*---
claim: The callback of a response's end runs before the finish listeners, even the older ones.
rule: http-events-are-ticks
source: Node, lib/_http_outgoing.js
level: observed
features: [http]
expect: [callback, finish]
forbid: [finish, callback]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  res.on('finish', () => console.log('finish'));
  res.end('body', () => console.log('callback'));
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => res.resume());
});
