/*---
claim: The callback of a small response's end is a tick, so it beats a promise that was queued
  first.
rule: http-events-are-ticks
source: Node, lib/_http_outgoing.js
level: observed
features: [immediate, promises, http]
expect: [sent, promise]
forbid: [promise, sent]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  setImmediate(() => {
    Promise.resolve().then(() => console.log('promise'));
    res.end('body', () => console.log('sent'));
  });
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => res.resume());
});
