/*---
claim: A request handler does not see the store of the client that called it.
rule: context-is-set-by-the-resource
source: Node, lib/_http_server.js
level: observed
features: [http, async-hooks, async-storage]
expect: [undefined]
forbid: [red]
---*/
const { AsyncLocalStorage } = require('async_hooks');
const http = require('http');

const context = new AsyncLocalStorage();
const server = http.createServer((req, res) => {
  server.close();
  console.log(context.getStore());
  res.end();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  context.run('red', () => http.get(target, (res) => res.resume()));
});
