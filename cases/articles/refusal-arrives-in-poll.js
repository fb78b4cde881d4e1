/*---
claim: A refused connection can report after a finished job, so it comes from poll and not from the
  pending phase.
rule: sockets-report-in-poll
source: Article "Колбеки и event loop"
level: observed
features: [clock, fs, net]
expect:
  - [stat, ECONNREFUSED]
  - [ECONNREFUSED, stat]
forbid: [stat]
---*/
const fs = require('fs');
const block = (ms) => {
  for (const end = Date.now() + ms; Date.now() <= end; );
};

const net = require('net');
const server = net.createServer().listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  server.close();
  fs.stat(__filename, () => console.log('stat'));
  block(15);
  net.connect(port, '127.0.0.1').on('error', (error) => console.log(error.code));
});
