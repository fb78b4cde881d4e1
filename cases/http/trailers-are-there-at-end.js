/*---
claim: The trailers of a response can be read when it ends.
rule: http-request-events
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#messagetrailers
features: [http]
expect: ["42"]
forbid: [undefined]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  res.writeHead(200, { trailer: 'checksum' });
  res.write('body');
  res.addTrailers({ checksum: '42' });
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => res.resume().on('end', () => console.log(res.trailers.checksum)));
});
