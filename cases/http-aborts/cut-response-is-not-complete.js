/*---
claim: When a response that was cut short closes, its complete property is false.
rule: http-request-events
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#messagecomplete
features: [http]
expect: ["false"]
forbid: ["true"]
---*/
const http = require('http');

let peer;
const server = http.createServer((req, res) => {
  server.close();
  peer = req.socket;
  res.write('half');
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => {
    res.resume().on('error', () => {});
    res.on('close', () => console.log(res.complete));
    peer.destroy();
  });
});
