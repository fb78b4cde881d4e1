/*---
claim: A pipeline into a response whose client has gone fails as a premature close and destroys its
  source.
rule: http-abort-follows-the-socket
source: Node, lib/internal/streams/end-of-stream.js
level: observed
features: [streams, http]
expect: [ERR_STREAM_PREMATURE_CLOSE true]
forbid: [undefined true]
---*/
const http = require('http');
const { Readable, pipeline } = require('stream');

let pending;
const server = http.createServer((req, res) => {
  server.close();
  const source = new Readable({ read() {} });
  pipeline(source, res, (error) => console.log(error && error.code, source.destroyed));
  pending.destroy();
});
server.listen(0, '127.0.0.1', () => {
  const target = { host: '127.0.0.1', port: server.address().port, agent: false };
  pending = http.get(target).on('error', () => {});
});
