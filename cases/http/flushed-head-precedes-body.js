/*---
claim: After flushHeaders the server hears of a request that the client has not ended.
rule: http-request-events
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#requestflushheaders
features: [timers, http]
expect: [request, ending, response]
forbid: [ending, request, response]
---*/
const http = require('http');

let upload;
const server = http.createServer((req, res) => {
  server.close();
  console.log('request');
  req.resume().on('end', () => res.end());
  if (!upload.writableEnded) finish();
});
let fallback;
server.on('connection', () => (fallback = setTimeout(finish, 2000)));
function finish() {
  console.log('ending');
  clearTimeout(fallback);
  upload.end();
}
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  upload = http.request({ ...target, method: 'POST' }, (res) => {
    res.resume();
    console.log('response');
  });
  upload.flushHeaders();
});
