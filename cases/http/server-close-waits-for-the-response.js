/*---
claim: A server that is closed during a request reports only after that request is answered.
rule: http-server-close
source: Node docs, Net
level: documented
link: https://nodejs.org/api/net.html#serverclosecallback
features: [immediate, http]
expect: [responding, closed]
forbid: [closed, responding]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close(() => console.log('closed'));
  setImmediate(() => {
    console.log('responding');
    res.end();
  });
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => res.resume());
});
