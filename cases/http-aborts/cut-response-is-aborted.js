/*---
claim: A response whose connection is cut halfway emits aborted, error and close, and never end.
rule: http-request-events
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#httprequesturl-options-callback
features: [http]
expect: [aborted, error, close]
forbid: [end, error, close]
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
    for (const name of ['aborted', 'error', 'end', 'close']) res.on(name, () => console.log(name));
    res.resume();
    peer.destroy();
  });
});
