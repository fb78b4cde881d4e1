// What a typical program does, for engine/heap/placement.c. It must run on every profile, in one run
// that compares no clock readings.
const log = console.log;
log('text', 1, [2], { a: true });
setTimeout(() => log(`${[1, 2].join()}`), 1);
clearTimeout(setTimeout(log, 5));
const interval = setInterval(() => clearInterval(interval), 1);
Promise.all([Promise.resolve().then(log), (async () => await null)()]).finally(() => {});
Promise.reject(new Error('sample')).catch(() => {});
if (typeof queueMicrotask === 'function') queueMicrotask(log);
if (typeof require === 'function') {
  const fs = require('fs');
  const emitter = new (require('events'))();
  emitter.once('event', log).emit('event');
  process.on('exit', log);
  process.nextTick(log, 'tick');
  setImmediate(() => setTimeout(log, 1).unref());
  fs.stat(__filename, () => fs.readFile(__filename, () => fs.promises.readFile(__filename)));
}
