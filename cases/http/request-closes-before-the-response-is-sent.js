/*---
claim: A request that has been read closes at once, without waiting for its response.
rule: http-events-are-ticks
source: Node, lib/_http_incoming.js
level: observed
features: [immediate, http]
expect: [request end, request close, responding]
forbid: [request end, responding, request close]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  req.resume().on('close', () => console.log('request close'));
  req.on('end', () => {
    console.log('request end');
    setImmediate(() => {
      console.log('responding');
      res.end();
    });
  });
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => res.resume());
});
