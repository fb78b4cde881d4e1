/*---
claim: fetch resolves when the head has arrived, while the server is still sending the body.
rule: fetch-resolves-with-the-head
source: Fetch Standard, which Node implements
level: documented
link:
  - https://nodejs.org/api/globals.html#fetch
  - https://fetch.spec.whatwg.org/#fetch-method
features: [timers, async-await, http, fetch]
expect: [head, ending, first second]
forbid: [ending, head, first second]
---*/
const http = require('http');

let finish;
const server = http.createServer((req, res) => {
  server.close();
  res.writeHead(200, { connection: 'close' }).write('first ');
  const fallback = setTimeout(() => finish(), 1500);
  finish = () => {
    finish = () => {};
    clearTimeout(fallback);
    console.log('ending');
    res.end('second');
  };
});
server.listen(0, '127.0.0.1', async () => {
  const url = `http://127.0.0.1:${server.address().port}/`;
  const response = await fetch(url);
  console.log('head');
  finish();
  console.log(await response.text());
});
