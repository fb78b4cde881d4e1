/*---
claim: A request from an immediate after the end of a response reuses that connection.
rule: http-socket-is-freed-by-ticks
source: Node, lib/_http_agent.js
level: observed
features: [immediate, http]
expect: [connection, first, second]
forbid: [connection, first, connection, second]
---*/
const http = require('http');

const agent = new http.Agent({ keepAlive: true });
const server = http.createServer((req, res) => res.end());
server.on('connection', () => console.log('connection'));
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent };
  const get = (label, next) => {
    http.get(target, (res) => {
      console.log(label);
      res.resume().on('end', () => setImmediate(next));
    });
  };
  get('first', () => get('second', stop));
});

function stop() {
  agent.destroy();
  server.close();
}
