/*---
claim: Requests that wait for the agent's one socket are sent in the order they were made.
rule: http-socket-is-freed-by-ticks
source: Node, lib/_http_agent.js
level: observed
features: [http]
expect: [/a, /b, /c]
forbid: [/a, /c, /b]
---*/
const http = require('http');

const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
const server = http.createServer((req, res) => {
  console.log(req.url);
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent };
  let left = 3;
  for (const path of ['/a', '/b', '/c']) {
    http.get({ ...target, path }, (res) => res.resume().on('end', () => --left || stop()));
  }
});

function stop() {
  agent.destroy();
  server.close();
}
