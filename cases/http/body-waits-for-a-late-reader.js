/*---
claim: A request's body is kept until a listener is added, even in a later phase.
rule: http-arrives-in-poll
source: Node, lib/_http_incoming.js
level: observed
features: [immediate, http]
expect: [listening, body]
forbid: [listening, ""]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  setImmediate(() => {
    console.log('listening');
    let text = '';
    req.on('data', (chunk) => (text += chunk));
    req.on('end', () => console.log(text));
    req.on('end', () => res.end());
  });
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.request({ ...target, method: 'POST' }, (res) => res.resume()).end('body');
});
