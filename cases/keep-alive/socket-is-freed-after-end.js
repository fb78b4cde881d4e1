/*---
claim: The socket goes back to the agent in a tick after the response's end, and not before it.
rule: http-socket-is-freed-by-ticks
source: Node, lib/_http_client.js
level: observed
features: [immediate, http]
expect: [end, free, immediate]
forbid: [end, immediate, free]
---*/
const http = require('http');

const agent = new http.Agent({ keepAlive: true });
const server = http.createServer((req, res) => res.end());
agent.on('free', () => console.log('free'));
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent };
  http.get(target, (res) => {
    res.resume().on('end', () => {
      console.log('end');
      setImmediate(() => console.log('immediate'));
      setImmediate(stop);
    });
  });
});

function stop() {
  agent.destroy();
  server.close();
}
