/*---
claim: When the client goes away, the server's unfinished response emits close and no finish.
rule: http-abort-follows-the-socket
source: Node, lib/_http_server.js
level: observed
features: [http]
expect: [close]
forbid: []
---*/
const http = require('http');

let pending;
const server = http.createServer((req, res) => {
  server.close();
  for (const name of ['finish', 'close']) res.on(name, () => console.log(name));
  pending.destroy();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  pending = http.get(target).on('error', () => {});
});
