/*---
claim: fetch resolves only with the response at the end of a redirect.
rule: fetch-resolves-with-the-head
source: Fetch Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/globals.html#fetch
  - https://fetch.spec.whatwg.org/#http-redirect-fetch
features: [async-await, http, fetch]
expect: [/old, /new, 200 true]
forbid: [/old, 302 false]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  console.log(req.url);
  const moved = req.url === '/old';
  res.writeHead(moved ? 302 : 200, { connection: 'close', location: '/new' }).end();
});
server.listen(0, '127.0.0.1', async () => {
  const url = `http://127.0.0.1:${server.address().port}/`;
  const response = await fetch(`${url}old`);
  console.log(response.status, response.redirected);
  server.close();
});
