/*---
claim: The handler is called when the head is parsed, so even a GET is not yet complete.
rule: http-arrives-in-poll
source: Node, lib/_http_server.js
level: observed
features: [http]
expect: [in handler false, at end true]
forbid: [in handler true, at end true]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  console.log('in handler', req.complete);
  req.resume().on('end', () => {
    console.log('at end', req.complete);
    res.end();
  });
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => res.resume());
});
