/*---
claim: A status of 500 fulfils the promise of fetch.
rule: fetch-resolves-with-the-head
source: Fetch Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/globals.html#fetch
  - https://fetch.spec.whatwg.org/#fetch-method
features: [promises, async-await, http, fetch]
expect: [fulfilled 500]
forbid: [rejected]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  res.writeHead(500, { connection: 'close' }).end();
});
server.listen(0, '127.0.0.1', async () => {
  const url = `http://127.0.0.1:${server.address().port}/`;
  await fetch(url).then(
    (response) => console.log('fulfilled', response.status),
    () => console.log('rejected'),
  );
});
