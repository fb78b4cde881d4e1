/*---
claim: On a connection that is kept alive, the request closes in the drain of the response's end.
rule: http-socket-is-freed-by-ticks
source: Node, lib/_http_client.js
level: observed
features: [immediate, http]
expect: [end, request close, immediate]
forbid: [end, immediate, request close]
---*/
const http = require('http');

const agent = new http.Agent({ keepAlive: true });
const server = http.createServer((req, res) => res.end());
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent };
  const req = http.get(target, (res) => {
    res.resume().on('end', () => {
      console.log('end');
      setImmediate(() => console.log('immediate'));
      setImmediate(stop);
    });
  });
  req.on('close', () => console.log('request close'));
});

function stop() {
  agent.destroy();
  server.close();
}
