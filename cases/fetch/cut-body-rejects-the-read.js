/*---
claim: A connection that is cut halfway through the body rejects the read, after fetch has resolved.
rule: fetch-resolves-with-the-head
source: Fetch Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/globals.html#fetch
  - https://fetch.spec.whatwg.org/#http-network-fetch
features: [promises, async-await, http, fetch]
expect: [head, TypeError]
forbid: [head, body]
---*/
const http = require('http');

let peer;
const server = http.createServer((req, res) => {
  server.close();
  peer = req.socket;
  res.write('half');
});
server.listen(0, '127.0.0.1', async () => {
  const url = `http://127.0.0.1:${server.address().port}/`;
  const response = await fetch(url);
  console.log('head');
  peer.destroy();
  await response.text().then(() => console.log('body'), (error) => console.log(error.name));
});
