/*---
claim: A connection can be accepted while the pool's only worker is busy.
rule: sockets-report-in-poll
source: Article "Guía visual del bucle de eventos de Node.js"
level: observed
features: [crypto, pool-size, net]
expect:
  - [first connection]
  - [first key]
forbid: [first connection, first key]
---*/
process.env.UV_THREADPOOL_SIZE = '1';
const net = require('net');
const crypto = require('crypto');
let reports = 0;
const report = (name) => () => {
  if (++reports === 1) console.log('first', name);
};
const server = net.createServer((peer) => {
  report('connection')();
  server.close();
  peer.destroy();
});
server.listen(0, '127.0.0.1', () => {
  crypto.pbkdf2('secret', 'salt', 20000, 8, 'sha256', report('key'));
  net.connect(server.address().port, '127.0.0.1').resume();
});
