/*---
claim: With a listener for its timeout, the server leaves the socket open and can still answer.
rule: http-timeout-only-notifies
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#responsesettimeoutmsecs-callback
features: [timers, immediate, http]
expect: [timeout, "503"]
forbid: [timeout, ECONNRESET]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  res.setTimeout(5).once('timeout', () => {
    console.log('timeout');
    res.statusCode = 503;
    setImmediate(() => res.end());
  });
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get(target, (res) => console.log(res.resume().statusCode));
  req.on('error', (error) => console.log(error.code));
});
