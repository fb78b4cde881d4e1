/*---
claim: A listener for checkContinue takes the place of the request handler, and may refuse the body.
rule: http-listener-takes-over
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#event-checkcontinue
features: [http]
expect: [checkContinue, response 400]
forbid: [checkContinue, request, response 400]
---*/
const http = require('http');

const server = http.createServer(() => console.log('request'));
server.on('checkContinue', (req, res) => {
  server.close();
  console.log('checkContinue');
  res.statusCode = 400;
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.request({ ...target, method: 'POST', headers: { expect: '100-continue' } });
  req.on('continue', () => console.log('continue')).end();
  req.on('response', (res) => console.log('response', res.resume().statusCode));
});
