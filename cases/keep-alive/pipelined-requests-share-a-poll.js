/*---
claim: Two requests of one read are both handled before an immediate that the first one queues.
rule: http-arrives-in-poll
source: Node, src/node_http_parser.cc
level: observed
features: [immediate, net, http]
expect: [/a, /b, immediate]
forbid: [/a, immediate, /b]
---*/
const http = require('http');
const net = require('net');

const server = http.createServer((req, res) => {
  console.log(req.url);
  if (req.url === '/a') setImmediate(() => console.log('immediate'));
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.resume().on('close', () => server.close());
  client.write(
    'GET /a HTTP/1.1\r\nHost: a\r\n\r\nGET /b HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n',
  );
});
