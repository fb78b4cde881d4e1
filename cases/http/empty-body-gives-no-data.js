/*---
claim: A response with an empty body ends with no data event.
rule: http-request-events
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#httprequesturl-options-callback
features: [http]
expect: [response, end]
forbid: [response, data, end]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  http.get(target, (res) => {
    console.log('response');
    for (const name of ['data', 'end']) res.on(name, () => console.log(name));
  });
});
