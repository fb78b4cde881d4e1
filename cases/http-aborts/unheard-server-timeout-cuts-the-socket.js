/*---
claim: With no listener for its timeout, the server destroys a socket that times out.
rule: http-timeout-only-notifies
source: Node, lib/_http_server.js
level: observed
features: [timers, http]
expect: [ECONNRESET]
forbid: ["200"]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  res.setTimeout(5);
  const fallback = setTimeout(() => res.end(), 1500);
  req.socket.on('close', () => clearTimeout(fallback));
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get(target, (res) => console.log(res.resume().statusCode));
  req.on('error', (error) => console.log(error.code));
});
