/*---
claim: A request's timeout only notifies; the response can still arrive.
rule: http-timeout-only-notifies
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#event-timeout
features: [timers, http]
expect: [timeout, response 200]
forbid: [timeout, ECONNRESET]
---*/
const http = require('http');

let answer;
const server = http.createServer((req, res) => {
  server.close();
  answer = res;
  pending.setTimeout(5);
});
let pending;
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  pending = http.get(target, (res) => console.log('response', res.resume().statusCode));
  pending.on('error', (error) => console.log(error.code));
  pending.once('timeout', () => {
    console.log('timeout');
    answer.end();
  });
});
