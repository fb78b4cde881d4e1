// What both sides of a stream share: construction, failure, destruction and `close`.
const core = load('loop/core');
const facts = load('library/streams/facts');

const lifecycles = new WeakMap();

const streamError = (code, message) => core.error(Error, `ERR_STREAM_${code}`, message);

class Lifecycle {
  reader = undefined;
  writer = undefined;
  constructed = true;
  destroyed = false;
  closed = false;
  closeEmitted = false;
  error = null;
  errorEmitted = false;
  onTornDown = undefined; // Node 10's iterator takes the teardown's error in place of `error`.
  #postponedTeardown;

  constructor(stream, options) {
    this.stream = stream;
    this.emitClose = options.emitClose !== false;
    this.autoDestroy = facts.legacy ? Boolean(options.autoDestroy) : options.autoDestroy !== false;
    lifecycles.set(stream, this);
  }

  // Holds both sides back until the stream's _construct has called back: a tick before, one after.
  construct() {
    if (facts.legacy || typeof this.stream._construct !== 'function') return;
    this.constructed = false;
    const finish = (error) => {
      if (this.constructed) core.undecided('a stream callback called twice');
      this.constructed = true;
      if (this.destroyed) return this.#postponedTeardown(error);
      if (error) return this.fail(error, true);
      this.reader?.onConstructed();
      return this.writer?.onConstructed();
    };
    const done = (error) => core.nextTick(finish, error);
    core.nextTick(() => {
      try {
        this.stream._construct(done);
      } catch (error) {
        done(error);
      }
    });
  }

  // Destroys the stream with the error or, if it does not destroy itself, just reports that.
  fail(error, later = false) {
    if (facts.legacy && !this.autoDestroy) {
      this.stream.emit('error', error);
      return;
    }
    if (this.destroyed && !facts.legacy) return;
    if (this.autoDestroy) {
      this.stream.destroy(error);
      return;
    }
    this.error ??= error;
    if (later) core.nextTick(() => this.#emitError(error));
    else this.#emitError(error);
  }

  destroy(error) {
    if (this.destroyed) {
      if (error) facts.requireModern('destroying a stream twice');
      return;
    }
    this.writer?.onDestroy();
    this.destroyed = true;
    if (error && !facts.legacy) this.error ??= error;
    if (this.constructed) this.#tearDown(error);
    this.#postponedTeardown = (constructError) => {
      if (constructError && error) core.undecided('two errors at once in a stream');
      this.#tearDown(constructError || error);
    };
  }

  // Called when a side is done; the stream goes once both are.
  destroyIfDone() {
    const { reader, writer } = this;
    if (this.autoDestroy && (!reader || reader.endEmitted) && (!writer || writer.finished)) {
      this.stream.destroy();
    }
  }

  #tearDown(cause) {
    const done = (error) => {
      if (this.closed) return;
      this.closed = true;
      if (error && !facts.legacy) this.error ??= error;
      const reports = error && !this.writer?.failed && !this.onTornDown;
      core.nextTick(() => {
        if (reports) this.#emitError(error);
        if (!facts.legacy) this.closeEmitted = true;
        if (this.emitClose) this.stream.emit('close');
      });
      this.onTornDown?.(error);
    };
    this.guarded(() => this.stream._destroy(cause || null, done), done);
  }

  // Runs one of the stream's own methods. Node 10 and 12 let a throw through.
  guarded(action, onThrow) {
    try {
      action();
    } catch (error) {
      if (facts.legacy) throw error;
      onThrow(error);
    }
  }

  #emitError(error) {
    if (this.errorEmitted) return;
    if (!facts.legacy) this.errorEmitted = true;
    this.stream.emit('error', error);
  }
}

const lifecycleOf = (stream) =>
  lifecycles.get(stream) ?? core.undecided('a stream that Node\'s own classes did not make');

// Returns the limit of one side, where `side` is 'readable' or 'writable'.
function highWaterMarkOf(options, side, objectMode) {
  const given = options.highWaterMark ?? options[`${side}HighWaterMark`];
  if (given === undefined || given === null) {
    return objectMode ? 16 : core.atLeast(22, 0) ? 65536 : 16384;
  }
  if (!Number.isInteger(given) || given <= 0) core.undecided('this highWaterMark');
  return given;
}

module.exports = { highWaterMarkOf, Lifecycle, lifecycleOf, streamError };
