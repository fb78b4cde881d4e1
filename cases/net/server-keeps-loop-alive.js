/*---
claim: A listening server keeps the loop alive long enough for an unreferenced timer.
rule: loop-ends-when-idle
source: Node docs, Net and The Node.js Event Loop
level: documented
link:
  - https://nodejs.org/api/net.html#serverref
  - https://nodejs.org/api/timers.html#timeoutunref
features: [timers, unref, process-events, net]
expect: [timer, beforeExit]
forbid: [beforeExit]
---*/
const net = require('net');

const server = net.createServer().listen(0, '127.0.0.1');
setTimeout(() => {
  console.log('timer');
  server.close();
}, 20).unref();
process.on('beforeExit', () => console.log('beforeExit'));
