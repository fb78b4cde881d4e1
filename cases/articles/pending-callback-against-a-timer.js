/*---
claim: A callback deferred during poll does not wait for the next iteration's timers.
rule: pending-after-poll
source: Article "Колбеки и event loop"
level: observed
features: [timers, clock, net]
expect: [finish, timer]
forbid: [timer, finish]
---*/
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const net = require('net');
const server = net.createServer((peer) => {
  server.close();
  peer.on('finish', () => console.log('finish'));
  peer.end();
  setTimeout(() => console.log('timer'), 1);
  block(4);
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').resume());
