/*---
claim: Of two pipelined requests, the second's response waits for the first's, however early it
  ends.
rule: http-socket-is-freed-by-ticks
source: Node, lib/_http_server.js
level: observed
features: [immediate, net, http]
expect: [ending /b, ending /a, finish /a, finish /b]
forbid: [ending /b, finish /b, ending /a, finish /a]
---*/
const http = require('http');
const net = require('net');

const waiting = [];
const server = http.createServer((req, res) => {
  res.on('finish', () => console.log('finish', req.url));
  waiting.unshift(() => {
    console.log('ending', req.url);
    res.end();
  });
  if (req.url === '/b') waiting.forEach((end) => setImmediate(end));
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.resume().on('close', () => server.close());
  client.write(
    'GET /a HTTP/1.1\r\nHost: a\r\n\r\nGET /b HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n',
  );
});
