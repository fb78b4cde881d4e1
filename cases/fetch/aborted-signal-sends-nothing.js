/*---
claim: With a signal that is already aborted, fetch is rejected and no request is made.
rule: fetch-abort-rejects
source: Fetch Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/globals.html#fetch
  - https://fetch.spec.whatwg.org/#fetch-method
features: [promises, async-await, abort, http, fetch]
expect: [AbortError]
forbid: [request]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  console.log('request');
  res.writeHead(200, { connection: 'close' }).end();
});
server.listen(0, '127.0.0.1', async () => {
  const url = `http://127.0.0.1:${server.address().port}/`;
  await fetch(url, { signal: AbortSignal.abort() }).catch((error) => console.log(error.name));
  server.close();
});
