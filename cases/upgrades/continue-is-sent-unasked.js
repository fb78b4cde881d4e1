/*---
claim: With no listener for checkContinue, the server sends 100 Continue before its response.
rule: http-listener-takes-over
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#event-checkcontinue
features: [http]
expect: [continue, response]
forbid: [response]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.request({ ...target, method: 'POST', headers: { expect: '100-continue' } });
  req.on('continue', () => console.log('continue')).end();
  req.on('response', (res) => {
    console.log('response');
    res.resume();
  });
});
