/*---
claim: A socket destroyed in poll reports close after the immediates and before an overdue timer.
rule: close-after-check
source: Article "Колбеки и event loop"
level: observed
features: [timers, immediate, clock, net]
expect: [immediate, close, timer]
forbid: [close, immediate, timer]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const net = require('net');
const server = net.createServer((peer) => {
  server.close();
  peer.on('close', () => console.log('close'));
  peer.destroy();
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  block(4);
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').resume());
