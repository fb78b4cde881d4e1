/*---
claim: A request gets its socket in a tick, before an immediate that was queued first.
rule: http-events-are-ticks
source: Node, lib/_http_client.js
level: observed
features: [immediate, http]
expect: [returned, socket, immediate]
forbid: [returned, immediate, socket]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  setImmediate(() => console.log('immediate'));
  http.get(target, (res) => res.resume()).on('socket', () => console.log('socket'));
  console.log('returned');
});
