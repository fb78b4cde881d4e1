/*---
claim: Aborting a fetch closes its connection, so the server's response closes unfinished.
rule: fetch-abort-rejects
source: undici, lib/web/fetch/index.js
level: observed
features: [timers, promises, async-await, abort, http, fetch]
expect: [closed false]
forbid: [closed true]
---*/
const http = require('http');

const controller = new AbortController();
const server = http.createServer((req, res) => {
  server.close();
  const fallback = setTimeout(() => res.writeHead(200, { connection: 'close' }).end(), 1500);
  res.on('close', () => {
    clearTimeout(fallback);
    console.log('closed', res.writableEnded);
  });
  controller.abort();
});
server.listen(0, '127.0.0.1', async () => {
  const url = `http://127.0.0.1:${server.address().port}/`;
  await fetch(url, { signal: controller.signal }).catch(() => {});
});
