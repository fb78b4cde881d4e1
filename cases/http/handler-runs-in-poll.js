/*---
claim: A request handler runs in poll, so its immediate beats its overdue timer.
rule: http-arrives-in-poll
source: Node, src/node_http_parser.cc
level: observed
features: [timers, immediate, clock, http]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  for (const end = Date.now() + 5; Date.now() <= end; );
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => res.resume());
});
