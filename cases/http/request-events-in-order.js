/*---
claim: A successful request emits socket, response, the end of the response and close, in that
  order.
rule: http-request-events
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#httprequesturl-options-callback
features: [http]
expect: [socket, response, end, close]
forbid: [socket, close, response, end]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  res.end('body');
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get(target, (res) => res.resume().on('end', () => console.log('end')));
  for (const name of ['socket', 'response', 'close']) req.on(name, () => console.log(name));
});
