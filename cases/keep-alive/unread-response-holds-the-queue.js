/*---
claim: A queued request gets the socket only when the response before it has been read.
rule: http-socket-is-freed-by-ticks
source: Node, lib/_http_client.js
level: observed
features: [immediate, http]
expect: [reading, second has a socket]
forbid: [second has a socket, reading]
---*/
const http = require('http');

const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
const server = http.createServer((req, res) => res.end('body'));
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent };
  http.get(target, (res) => {
    setImmediate(() => {
      console.log('reading');
      res.resume();
    });
  });
  const second = http.get(target, (res) => res.resume().on('end', stop));
  second.on('socket', () => console.log('second has a socket'));
});

function stop() {
  agent.destroy();
  server.close();
}
