/*---
claim: An abort in the middle of a body rejects the pending read, after the signal's listeners.
rule: fetch-abort-rejects
source: Fetch Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/globals.html#fetch
  - https://fetch.spec.whatwg.org/#abort-fetch
features: [promises, async-await, abort, http, fetch]
expect: [abort event, abort returned, AbortError]
forbid: [abort event, abort returned]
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
  const controller = new AbortController();
  const response = await fetch(url, { signal: controller.signal });
  response.text().then(() => console.log('body'), (error) => console.log(error.name));
  controller.signal.addEventListener('abort', () => console.log('abort event'));
  controller.abort();
  console.log('abort returned');
  peer.destroy();
});
