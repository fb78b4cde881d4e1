/*---
claim: A callback that is synchronous only on a cache hit sees the caller in two different states.
rule: io-calls-back-when-done
source: Article "Колбеки и event loop"
level: documented
link: https://nodejs.org/api/fs.html#callback-api
features: [fs]
expect: [miss ready, hit unset]
forbid: [miss ready, hit ready]
---*/
const fs = require('fs');

const cache = new Map();
function cachedRead(path, callback) {
  if (cache.has(path)) return callback('hit');
  fs.readFile(path, (error, data) => {
    cache.set(path, data);
    callback('miss');
  });
}
function caller(next) {
  let state = 'unset';
  cachedRead(__filename, (how) => {
    console.log(how, state);
    if (next) next();
  });
  state = 'ready';
}
caller(() => caller());
