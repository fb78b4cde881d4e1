/*---
claim: An abort before the response rejects fetch with the reason, after abort has returned.
rule: fetch-abort-rejects
source: Fetch Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/globals.html#fetch
  - https://fetch.spec.whatwg.org/#abort-fetch
features: [promises, async-await, abort, http, fetch]
expect: [abort returned, rejected given up]
forbid: [abort returned, rejected aborted]
---*/
const http = require('http');

const controller = new AbortController();
const server = http.createServer((req) => {
  server.close();
  controller.abort(new Error('given up'));
  console.log('abort returned');
  req.socket.destroy();
});
server.listen(0, '127.0.0.1', async () => {
  const url = `http://127.0.0.1:${server.address().port}/`;
  await fetch(url, { signal: controller.signal }).catch((error) => {
    console.log('rejected', error.message);
  });
});
