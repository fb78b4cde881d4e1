// What typical programs do, for engine/heap/placement.c, with the most usual first. It must
// compare no clock readings. On a profile that lacks something, it runs up to there.
const log = console.log;

function queues(done) {
  log('text', 1, `${[1, 2].map(String).join()}`);
  clearTimeout(setTimeout(log, 5));
  Promise.all([Promise.resolve().then(log), (async () => await null)()]).finally(() => {});
  Promise.reject(new Error('sample')).catch(() => {});
  if (typeof queueMicrotask === 'function') queueMicrotask(log);
  const interval = setInterval(() => done(clearInterval(interval)), 1);
}

function nodeQueues(done) {
  process.nextTick(log, 'tick');
  process.on('exit', log);
  setImmediate(() => setTimeout(done, 1).unref().ref().refresh());
}

function files(done) {
  const fs = require('fs');
  new (require('events'))().once('event', log).emit('event');
  const again = () => fs.promises.readFile(__filename).then(done);
  fs.stat(__filename, () => fs.readFile(__filename, again));
}

function errors(done) {
  log([2], { a: true });
  process.once('uncaughtException', () => Promise.reject(new Error('sample')));
  process.once('unhandledRejection', done);
  setImmediate(() => require('assert').strictEqual(1, 2, 'sample'));
}

function messages(done) {
  if (typeof AbortController !== 'function') return done();
  const controller = new AbortController();
  controller.signal.addEventListener('abort', () => log('abort'));
  controller.abort();
  const { port1, port2 } = new MessageChannel();
  port1.on('close', done).once('message', () => port1.close());
  return require('timers/promises').setTimeout(1, 'text').then((text) => port2.postMessage(text));
}

function streams(done) {
  const { PassThrough, Writable } = require('stream');
  const sink = new Writable({ write: (chunk, _, next) => next(log(`${chunk}`)) });
  const source = new PassThrough();
  source.pipe(sink).on('finish', done);
  source.end('text');
}

function requests(done) {
  const http = require('http');
  const server = http.createServer((_, reply) => reply.end('text')).listen(0, '127.0.0.1', () => {
    const options = { host: '127.0.0.1', port: server.address().port, agent: false };
    http.get(options, (reply) => reply.resume().on('end', () => server.close(done)));
  });
}

const parts = [nodeQueues, files, errors, messages, streams, requests];
queues(function next() {
  if (typeof require === 'function' && parts.length > 0) parts.shift()(next);
});
