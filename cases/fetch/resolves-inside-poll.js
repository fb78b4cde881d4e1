/*---
claim: fetch resolves in the drain of a read, so an immediate then beats an overdue timer.
rule: fetch-runs-on-sockets
source: undici, lib/dispatcher/client-h1.js
level: observed
features: [timers, immediate, async-await, clock, http, fetch]
expect: [immediate, timer]
forbid: [timer, immediate]
---*/
const http = require('http');

const server = http.createServer((req, res) => {
  server.close();
  res.writeHead(204, { connection: 'close' }).end();
});
server.listen(0, '127.0.0.1', async () => {
  const url = `http://127.0.0.1:${server.address().port}/`;
  await fetch(url);
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  for (const end = Date.now() + 5; Date.now() <= end; );
});
