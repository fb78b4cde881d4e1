/*---
claim: An upload that is cut halfway gives the server's request aborted, error and close, and no
  end.
rule: http-abort-follows-the-socket
source: Node, lib/_http_server.js
level: observed
features: [http]
expect: [aborted, error, close]
forbid: [aborted, close]
---*/
const http = require('http');

let upload;
const server = http.createServer((req) => {
  server.close();
  for (const name of ['aborted', 'error', 'end', 'close']) req.on(name, () => console.log(name));
  req.resume();
  upload.destroy();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  upload = http.request({ ...target, method: 'POST' }).on('error', () => {});
  upload.flushHeaders();
});
