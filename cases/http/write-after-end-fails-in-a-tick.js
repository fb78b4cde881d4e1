/*---
claim: A write to an ended response does not throw; its callback gets the error later.
rule: http-events-are-ticks
source: Node, lib/_http_outgoing.js
level: observed
features: [http]
expect: [returned, ERR_STREAM_WRITE_AFTER_END]
forbid: [returned]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  res.on('error', () => {}).end();
  res.write('late', (error) => console.log(error.code));
  console.log('returned');
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => res.resume());
});
