/*---
claim: The server publishes a request before its handler runs, and the response before finish
  listeners.
rule: diagnostics-mark-the-steps
source: Node, lib/_http_server.js
level: observed
features: [http, diagnostics-channel]
expect: [request.start, handler, response.finish, finish]
forbid: [handler, request.start, finish, response.finish]
---*/
const diagnostics = require('diagnostics_channel');
const http = require('http');

for (const name of ['request.start', 'response.finish']) {
  diagnostics.subscribe(`http.server.${name}`, () => console.log(name));
}
const server = http.createServer((req, res) => {
  server.close();
  console.log('handler');
  res.on('finish', () => console.log('finish')).end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => res.resume());
});
