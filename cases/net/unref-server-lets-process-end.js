/*---
claim: An unreferenced server does not keep the process alive.
rule: unref-does-not-hold-the-loop
source: Node docs, Net and The Node.js Event Loop
level: documented
link:
  - https://nodejs.org/api/net.html#serverunref
  - https://nodejs.org/api/timers.html#timeoutunref
features: [timers, unref, process-events, net]
expect: [listening, exit]
forbid: [listening, timer, exit]
---*/
const net = require('net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  console.log('listening');
  server.unref();
  setTimeout(() => {
    console.log('timer');
    server.close();
  }, 2000).unref();
});
process.on('exit', () => console.log('exit'));
