/*---
claim: A response that is sent in full emits finish and only then close.
rule: http-events-are-ticks
source: Node, lib/_http_server.js
level: observed
features: [http]
expect: [end returned, finish, close]
forbid: [end returned, close, finish]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  for (const name of ['finish', 'close']) res.on(name, () => console.log(name));
  res.end('body');
  console.log('end returned');
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => res.resume());
});
