/*---
claim: A listener for clientError answers a message that cannot be parsed, in place of the default
  400.
rule: http-listener-takes-over
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#event-clienterror
features: [net, http]
expect: [clientError, HTTP/1.1 418 Refused]
forbid: [HTTP/1.1 400 Bad Request]
---*/
const http = require('http');
const net = require('net');

const server = http.createServer(() => console.log('request'));
server.on('clientError', (error, socket) => {
  console.log('clientError');
  socket.end('HTTP/1.1 418 Refused\r\n\r\n', () => socket.destroy());
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  let text = '';
  client.on('data', (chunk) => (text += chunk)).on('end', () => console.log(text.split('\r')[0]));
  client.on('close', () => server.close());
  client.write('nonsense\r\n\r\n');
});
