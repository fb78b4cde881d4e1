/*---
claim: With no listener for upgrade, the server treats the message as a plain request.
rule: http-upgrade-hands-over
source: Node, lib/_http_server.js
level: observed
features: [http]
expect: [request, response 200]
forbid: [ECONNRESET]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  console.log('request');
  res.setHeader('connection', 'close');
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get({ ...target, headers: { connection: 'upgrade', upgrade: 'echo' } });
  req.on('response', (res) => console.log('response', res.resume().statusCode));
  req.on('error', (error) => console.log(error.code)).on('close', () => server.close());
});
