/*---
claim: A request that nobody reads ends only when its response has finished.
rule: http-events-are-ticks
source: Node, lib/_http_server.js
level: observed
features: [immediate, http]
expect: [responding, response finish, request end]
forbid: [request end, responding, response finish]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  req.on('end', () => console.log('request end'));
  res.on('finish', () => console.log('response finish'));
  setImmediate(() => {
    console.log('responding');
    res.end();
  });
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => res.resume());
});
