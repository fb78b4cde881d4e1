/*---
claim: A request that is destroyed with an error while it connects emits that error, then close.
rule: http-request-events
source: Node docs, HTTP
level: documented
link: https://nodejs.org/api/http.html#httprequesturl-options-callback
features: [http]
expect: [socket, given up, close]
forbid: [socket, socket hang up, close]
---*/
const http = require('http');

const server = http.createServer();
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  const req = http.get(target).on('socket', () => {
    console.log('socket');
    req.destroy(new Error('given up'));
  });
  req.on('error', (error) => console.log(error.message));
  req.on('close', () => console.log('close'));
  req.on('close', () => server.close());
});
