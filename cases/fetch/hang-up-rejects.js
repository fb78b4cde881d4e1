/*---
claim: A connection that is closed before any response rejects fetch with a TypeError.
rule: fetch-resolves-with-the-head
source: Fetch Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/globals.html#fetch
  - https://fetch.spec.whatwg.org/#fetch-method
features: [promises, async-await, http, fetch]
expect: [TypeError]
forbid: [fulfilled]
---*/
const http = require('http');

const server = http.createServer((req) => {
  server.close();
  req.socket.destroy();
});
server.listen(0, '127.0.0.1', async () => {
  const url = `http://127.0.0.1:${server.address().port}/`;
  await fetch(url).then(() => console.log('fulfilled'), (error) => console.log(error.name));
});
