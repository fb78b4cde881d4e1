/*---
claim: The callbacks of a response's writes run after the handler, in order, and before finish.
rule: http-events-are-ticks
source: Node, lib/_http_outgoing.js
level: observed
features: [http]
expect: [returned, a, b, finish]
forbid: [a, b, returned, finish]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  res.write('a', () => console.log('a'));
  res.write('b', () => console.log('b'));
  res.on('finish', () => console.log('finish')).end();
  console.log('returned');
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => res.resume());
});
