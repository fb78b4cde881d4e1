/*---
claim: A response callback runs in poll, so its immediate beats its overdue timer.
rule: http-arrives-in-poll
source: Node, lib/_http_client.js
level: observed
features: [timers, immediate, clock, http]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => {
    res.resume();
    setTimeout(() => console.log('timer'), 1);
    setImmediate(() => console.log('immediate'));
    for (const end = Date.now() + 5; Date.now() <= end; );
  });
});
