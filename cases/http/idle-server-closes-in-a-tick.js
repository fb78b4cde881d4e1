/*---
claim: An idle HTTP server reports its close in a tick, and not in the close phase.
rule: http-events-are-ticks
source: Node, lib/net.js
level: observed
features: [immediate, http]
expect: [close, immediate]
forbid: [immediate, close]
---*/
const http = require('http');

const server = http.createServer();
server.listen(0, '127.0.0.1', () => {
  setImmediate(() => console.log('immediate'));
  server.close(() => console.log('close'));
});
