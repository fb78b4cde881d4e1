// The public stream classes. They are plain functions, so that util.inherits works on them.
const core = load('loop/core');
const facts = load('library/streams/facts');
const EventEmitter = load('node/events');
const { define, knownOptions, lacks, unprintable } = load('library/api');
const { Lifecycle, lifecycleOf } = load('library/streams/lifecycle');

const HOOKS = ['read', 'write', 'writev', 'final', 'destroy', 'construct'];
const UNMODELLED_OPTIONS = /^(signal|defaultEncoding|captureRejections|readable|writable)$/;
const ONE_SIDED_OPTIONS = /^(read|writ)able(ObjectMode|HighWaterMark)$/;

const readerOf = (stream) => lifecycleOf(stream).reader;
const writerOf = (stream) => lifecycleOf(stream).writer;
const callbackOr = (value) => (typeof value === 'function' ? value : undefined);

function inherit(child, parent, members) {
  Object.setPrototypeOf(child, parent);
  Object.setPrototypeOf(child.prototype, parent.prototype);
  Object.defineProperties(child.prototype, Object.getOwnPropertyDescriptors(members));
}

function missing(method) {
  facts.requireModern(`a stream without ${method}`);
  const message = `The ${method}() method is not implemented`;
  throw core.error(Error, 'ERR_METHOD_NOT_IMPLEMENTED', message);
}

function initialise(stream, given, reads, writes) {
  const options = given ?? {};
  for (const key in options) {
    const unmodelled = UNMODELLED_OPTIONS.test(key) && options[key] !== undefined;
    if (unmodelled || (!(reads && writes) && ONE_SIDED_OPTIONS.test(key))) {
      core.undecided(`the stream option ${key}`);
    }
  }
  EventEmitter.call(stream);
  const life = new Lifecycle(stream, options);
  if (reads) life.reader = new (load('library/streams/reader').Reader)(life, options);
  if (writes) life.writer = new (load('library/streams/writer').Writer)(life, options);
  for (const hook of HOOKS) if (callbackOr(options[hook])) stream[`_${hook}`] = options[hook];
  life.construct();
}

// Getters for a stream's state. The `modern` ones are missing or differ on Node 10 and 12.
function getters(always, modern) {
  const members = {};
  for (const [name, read] of Object.entries({ ...always, ...modern })) {
    Object.defineProperty(members, name, {
      get() {
        if (name in modern) facts.requireModern(`stream.${name}`);
        return read(lifecycleOf(this));
      },
      set: () => core.undecided(`setting stream.${name}`),
      configurable: true,
    });
  }
  return Object.getOwnPropertyDescriptors(members);
}

function Stream() {
  core.undecided('the legacy Stream class');
}
inherit(Stream, EventEmitter, {
  destroy(error, callback) {
    if (callback !== undefined) core.undecided('the callback of stream.destroy');
    lifecycleOf(this).destroy(error);
    return this;
  },
  _destroy: (error, done) => done(error),
});
Object.defineProperties(Stream.prototype, getters(
  { destroyed: (life) => life.destroyed },
  { closed: (life) => life.closed, errored: (life) => life.error },
));
lacks(Stream.prototype, 'stream', '_readableState _writableState _undestroy');
unprintable(Stream.prototype, 'a stream');

function Readable(options) {
  if (!(this instanceof Readable)) return new Readable(options);
  initialise(this, options, true, false);
}

const emitter = EventEmitter.prototype;
const chained = (side, method) => function (...args) {
  side(this)[method](...args);
  return this;
};

inherit(Readable, Stream, {
  _read: () => missing('_read'),
  pause: chained(readerOf, 'pause'),
  resume: chained(readerOf, 'resume'),
  setEncoding: chained(readerOf, 'setEncoding'),
  push(chunk, encoding) {
    return readerOf(this).push(chunk, encoding);
  },
  unshift(chunk, encoding) {
    return readerOf(this).unshift(chunk, encoding);
  },
  read(size) {
    return readerOf(this).read(size);
  },
  isPaused() {
    const { paused, flowing } = readerOf(this);
    return flowing === false || (paused === true && !facts.node10);
  },
  on(event, listener) {
    emitter.on.call(this, event, listener);
    if (event === 'data') readerOf(this).onDataListener();
    if (event === 'readable') readerOf(this).onReadableListener();
    return this;
  },
  removeListener(event, listener) {
    emitter.removeListener.call(this, event, listener);
    if (event === 'readable') readerOf(this).onReadableListenerRemoved();
    return this;
  },
  removeAllListeners(...events) {
    if (events[0] === undefined || (events[0] === 'data' && this.listenerCount('data') > 0)) {
      core.undecided('removing all data listeners of a stream at once');
    }
    emitter.removeAllListeners.call(this, events[0]);
    if (events[0] === 'readable') readerOf(this).onReadableListenerRemoved();
    return this;
  },
  pipe(target, options) {
    const { end } = knownOptions(options, 'pipe', ['end']);
    const reader = readerOf(this);
    const { stdout, stderr } = load('node/process');
    reader.pipes ??= new (load('library/streams/pipes').Pipes)(reader);
    if (target === stdout || target === stderr) reader.pipes.addStandardOutput(target);
    else reader.pipes.add(target, end !== false);
    return target;
  },
  unpipe(target) {
    readerOf(this).pipes?.remove(target);
    return this;
  },
  [Symbol.asyncIterator]() {
    return load('library/streams/iterate').iterate(this);
  },
});
Readable.prototype.addListener = Readable.prototype.on;
if (!facts.node10) Readable.prototype.off = Readable.prototype.removeListener;
Object.defineProperties(Readable.prototype, getters({
  readableFlowing: (life) => life.reader.flowing,
  readableHighWaterMark: (life) => life.reader.highWaterMark,
  readableLength: (life) => life.reader.queue.length,
}, {
  readable: (life) => !life.destroyed && !life.errorEmitted && !life.reader.endEmitted,
  readableEnded: (life) => life.reader.endEmitted,
  readableObjectMode: (life) => life.reader.objectMode,
}));
lacks(Readable.prototype, 'stream', 'wrap iterator compose map filter flatMap drop take reduce');
lacks(Readable.prototype, 'stream', 'forEach toArray some find every asIndexedPairs readableBuffer');
lacks(Readable.prototype, 'stream', 'readableEncoding readableDidRead readableAborted');
lacks(Readable, 'Readable', 'fromWeb toWeb wrap ReadableState');
Readable.from = (source, options) => load('library/streams/iterate').from(source, options);

function Writable(options) {
  if (!Writable.prototype.isPrototypeOf(this)) return new Writable(options);
  initialise(this, options, false, true);
}
define(Writable, Symbol.hasInstance, function (value) {
  return this.prototype.isPrototypeOf(value) || (this === Writable && value instanceof Duplex);
});

const writableMembers = Object.defineProperties({
  _writev: null,
  _write(chunk, encoding, done) {
    if (!this._writev || facts.node10) missing('_write');
    this._writev([{ chunk, encoding }], done);
  },
  write(chunk, ...rest) {
    const [encoding, callback] = callbackOr(rest[0]) ? [null, rest[0]] : rest;
    return writerOf(this).write(chunk, encoding, callbackOr(callback)) === true;
  },
  end(...args) {
    const at = args.findIndex(callbackOr);
    const [chunk, encoding] = at < 0 ? args : args.slice(0, at);
    writerOf(this).end(chunk, at === 1 ? null : encoding, args[at]);
    return this;
  },
  cork() {
    writerOf(this).corks++;
  },
  uncork() {
    writerOf(this).uncork();
  },
}, getters({
  writableHighWaterMark: (life) => life.writer.highWaterMark,
  writableLength: (life) => life.writer.length,
}, {
  writable: (life) => !life.destroyed && !life.error && !life.writer.ending,
  writableCorked: (life) => life.writer.corks,
  writableEnded: (life) => life.writer.ending,
  writableFinished: (life) => life.writer.finished,
  writableNeedDrain: (life) => life.writer.needsDrain && !life.writer.ending && !life.destroyed,
  writableObjectMode: (life) => life.writer.objectMode,
}));
lacks(writableMembers, 'stream', 'setDefaultEncoding writableBuffer writableAborted');
inherit(Writable, Stream, writableMembers);
lacks(Writable.prototype, 'Writable', 'pipe');
lacks(Writable, 'Writable', 'fromWeb toWeb WritableState');

function Duplex(options) {
  if (!(this instanceof Duplex)) return new Duplex(options);
  this.allowHalfOpen = options?.allowHalfOpen !== false;
  if (!this.allowHalfOpen) facts.requireModern('a Duplex that is not half open');
  initialise(this, options, true, true);
}
inherit(Duplex, Readable, writableMembers);
lacks(Duplex, 'Duplex', 'from');

module.exports = { Duplex, inherit, missing, Readable, Stream, Writable };
