/*---
claim: A throw in a request handler is an uncaught exception, and no error response.
rule: http-arrives-in-poll
source: Node, src/node_http_parser.cc
level: observed
features: [http]
expect: [handler, <exit 1>]
forbid: [handler, "500"]
---*/
const http = require('http');

const server = http.createServer(() => {
  server.close();
  console.log('handler');
  throw new Error('thrown');
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => console.log(res.resume().statusCode));
});
