/*---
claim: What a request handler queues runs as ticks first and then promises.
rule: http-arrives-in-poll
source: Node, src/node_http_parser.cc
level: observed
features: [next-tick, promises, http]
expect: [tick, promise]
forbid: [promise, tick]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => res.resume());
});
