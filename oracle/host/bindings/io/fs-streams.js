// File streams: open, each read or write, and close are a pool job each, one at a time.
const core = load('loop/core');
const facts = load('library/streams/facts');
const files = load('bindings/io/files');
const { Buffer } = load('node/buffer');
const { lacks } = load('library/api');
const { OpenFile, register } = load('bindings/io/fs-descriptors');
const { Readable, Writable } = load('library/streams/classes');
const { lifecycleOf } = load('library/streams/lifecycle');

const CHUNK_BYTES = 65536;

const refuseRace = () => core.undecided('closing a file stream during a read on Node 10');

// The file behind a stream.
class Channel {
  file = undefined;
  overtaken = false; // The close has not waited for the running job.
  #afterJob = undefined; // null while a job runs, or what is to follow that job

  constructor(path, flags) {
    files.absolute(path);
    Object.assign(this, { path, flags });
  }

  // Calls `done` before the stream's events and `afterEvents`, on success, after them.
  open(stream, done, afterEvents) {
    const open = (operation) => new OpenFile(operation, this.path, this.flags);
    files.submit(open, [], (error, file) => {
      this.file = file;
      done(error);
      if (error) return;
      stream.emit('open', stream.listenerCount('open') > 0 ? register(file) : undefined);
      stream.emit('ready');
      afterEvents?.();
    });
  }

  run(call, done) {
    this.#afterJob = null;
    files.submit(call, [], (error, value) => {
      const next = this.#afterJob;
      this.#afterJob = undefined;
      done(error, value);
      next?.();
    });
  }

  // Node 10 does not wait for the running job, which then races with the close.
  close(done) {
    if (this.#afterJob === null && facts.node10) {
      this.overtaken = true;
      files.submit(() => {}, [], done);
    } else if (this.#afterJob === null) {
      this.#afterJob = () => this.close(done);
    } else if (this.file) {
      files.submit((operation) => operation.claim(this.file.key, 'change'), [], done);
    } else {
      done();
    }
  }
}

const hooksOf = (channel) => ({
  construct(done) {
    channel.open(this, done);
  },
  destroy: (error, done) => channel.close(() => done(error)),
});

// Node 10 and 12 open the file at once and emit `close` from the job's callback.
function legacyReadStream(channel, options, fetch) {
  const whenOpen = (action) => (channel.file ? action() : stream.once('open', action));
  const stream = new Readable({
    ...options,
    emitClose: false,
    read: (size) => whenOpen(() => stream.destroyed || fetch(stream, size)),
    destroy: (error, done) => whenOpen(() => {
      channel.close(() => {
        done(error);
        if (!error) stream.emit('close');
      });
      if (channel.overtaken && !lifecycleOf(stream).onTornDown) refuseRace();
    }),
  });
  stream.on('end', () => stream.destroy());
  channel.open(stream, (error) => {
    if (!error) return;
    stream.destroy();
    stream.emit('error', error);
  }, () => stream.read());
  return stream;
}

// A read that races with the close finds the end of the file or fails. Neither shows if only the
// iterator that left the stream hears of errors, and nobody reads again.
function dropOvertakenRead(stream, bytes) {
  if (stream.listenerCount('error') !== 1 || bytes?.length !== 0) refuseRace();
  stream.read = stream.resume = refuseRace;
}

function describe(stream, path) {
  if (typeof path === 'string') stream.path = path;
  else lacks(stream, 'a file stream', 'path');
  lacks(stream, 'a file stream', 'fd flags mode start pos pending autoClose open destroySoon');
  return stream;
}

function createReadStream(path, given) {
  const known = ['encoding', 'highWaterMark', 'start', 'end'];
  const { start = 0, end = Infinity, encoding, highWaterMark = CHUNK_BYTES } =
    files.optionsOf(given, 'fs.createReadStream', known);
  if (!Number.isInteger(start) || start < 0 || !(end >= start) || Math.floor(end) !== end) {
    core.undecided('this range of fs.createReadStream');
  }
  const channel = new Channel(path, 'r');
  const fetch = (stream, wanted) => {
    const position = start + stream.bytesRead;
    const size = Math.min(wanted, end - position + 1);
    if (size <= 0) return stream.push(null);
    // The old versions cut reads from a pool that all streams share.
    if (size < channel.file.node.size) facts.requireModern('reading a file in several chunks');
    const take = (operation) => channel.file.take(operation, size, position);
    return channel.run(take, (error, bytes) => {
      if (error) facts.requireModern('a failing read stream');
      if (channel.overtaken) dropOvertakenRead(stream, bytes);
      if (stream.destroyed) return;
      if (error) return void stream.destroy(error);
      if (!bytes) core.unknowable('the content of a file');
      stream.bytesRead += bytes.length;
      stream.push(bytes.length > 0 ? Buffer.from(bytes) : null);
    });
  };
  const options = { encoding, highWaterMark };
  const stream = facts.legacy
    ? legacyReadStream(channel, options, fetch)
    : new Readable({ ...options, ...hooksOf(channel), read: (size) => fetch(stream, size) });
  stream.bytesRead = 0;
  stream.close = (callback) => {
    if (callback) load('library/streams/completion').finished(stream, callback);
    stream.destroy();
  };
  return describe(stream, path);
}

function createWriteStream(path, given) {
  facts.requireModern('fs.createWriteStream');
  const { flags = 'w', highWaterMark, encoding = 'utf8' } =
    files.optionsOf(given, 'fs.createWriteStream', ['flags', 'highWaterMark', 'encoding']);
  if (!/^utf-?8$/.test(encoding)) core.undecided('this encoding of fs.createWriteStream');
  const channel = new Channel(path, flags);
  const stream = new Writable({
    highWaterMark,
    ...hooksOf(channel),
    writev(requests, done) {
      const bytes = new Uint8Array(Buffer.concat(requests.map(({ chunk }) => chunk)));
      channel.run((operation) => channel.file.put(operation, bytes), (error) => {
        if (error || stream.destroyed) core.undecided('a file stream that fails during a write');
        stream.bytesWritten += bytes.length;
        done();
      });
    },
  });
  stream.bytesWritten = 0;
  stream.close = (callback) => {
    if (callback && stream.closed) return core.nextTick(callback);
    if (callback) stream.on('close', callback);
    return void stream.end();
  };
  return describe(stream, path);
}

module.exports = { createReadStream, createWriteStream };
