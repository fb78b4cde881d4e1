/*---
claim: A request that has been sent is not handled until the code that is running has ended.
rule: http-arrives-in-poll
source: Node, src/node_http_parser.cc
level: observed
features: [clock, http]
expect: [busy, done, request]
forbid: [request, busy, done]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  console.log('request');
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => res.resume()).on('finish', () => {
    console.log('busy');
    for (const end = Date.now() + 5; Date.now() <= end; );
    console.log('done');
  });
});
