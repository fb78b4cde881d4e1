/*---
claim: With allowHalfOpen a server may answer in a later iteration, after the client has ended.
rule: streams-wait-until-asked
source: Node docs, Net and The Node.js Event Loop
level: documented
link: https://nodejs.org/api/net.html#event-end
features: [immediate, net]
expect: [server end, client end late answer]
forbid: [server end, client end]
---*/
const net = require('net');

const server = net.createServer({ allowHalfOpen: true }, (peer) => {
  server.close();
  peer.resume().on('end', () => {
    console.log('server end');
    setImmediate(() => peer.end(' late answer'));
  });
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1').end();
  let answer = '';
  client.on('data', (chunk) => (answer += chunk)).on('end', () => console.log(`client end${answer}`));
});
