/*---
claim: A 102 status is reported as information, and only the final status as the response.
rule: http-request-events
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#event-information
features: [http]
expect: [information 102, response 200]
forbid: [response 200]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  res.writeProcessing();
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get(target, (res) => console.log('response', res.resume().statusCode));
  req.on('information', (info) => console.log('information', info.statusCode));
});
