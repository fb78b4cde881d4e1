/*---
claim: A response on a reused connection is reported with the store of its own request.
rule: context-follows-async-work
source: Node docs, Asynchronous context tracking
level: documented
link: https://nodejs.org/api/async_context.html#asynclocalstoragerunstore-callback-args
features: [immediate, http, async-hooks, async-storage]
expect: [red, blue]
forbid: [red, red]
---*/
const { AsyncLocalStorage } = require('async_hooks');
const http = require('http');

const context = new AsyncLocalStorage();
const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
const server = http.createServer((req, res) => res.end());
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent };
  const get = (colour, next) => {
    context.run(colour, () => {
      http.get(target, (res) => {
        console.log(context.getStore());
        res.resume().on('end', () => setImmediate(next));
      });
    });
  };
  get('red', () => get('blue', stop));
});

function stop() {
  agent.destroy();
  server.close();
}
