/*---
claim: A socket that waits in the agent's pool does not keep the process alive.
rule: http-agent-reuses-sockets
source: Node, lib/_http_agent.js
level: observed
features: [timers, unref, http]
expect: [end]
forbid: [end, still alive]
---*/
const http = require('http');

const agent = new http.Agent({ keepAlive: true });
const server = http.createServer((req, res) => res.end());
server.on('connection', (socket) => socket.unref());
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent };
  http.get(target, (res) => {
    res.resume().on('end', () => {
      console.log('end');
      server.unref();
      setTimeout(giveUp, 2000).unref();
    });
  });
});

function giveUp() {
  console.log('still alive');
  agent.destroy();
}
