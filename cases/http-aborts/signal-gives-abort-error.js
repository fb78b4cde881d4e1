/*---
claim: Aborting the signal of a request that waits for its response gives ABORT_ERR and then close.
rule: http-request-events
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#httprequesturl-options-callback
features: [abort, http]
expect: [ABORT_ERR, close]
forbid: [close]
---*/
const http = require('http');

const controller = new AbortController();
const server = http.createServer((req, res) => {
  server.close();
  controller.abort();
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get({ ...target, signal: controller.signal }, (res) => res.resume());
  req.on('error', (error) => console.log(error.code));
  req.on('close', () => console.log('close'));
});
