// The writable side of a stream: one write at a time, then `prefinish` and `finish`.
const core = load('loop/core');
const facts = load('library/streams/facts');
const { bufferOf, ChunkQueue } = load('library/streams/chunks');
const { highWaterMarkOf, streamError } = load('library/streams/lifecycle');

const destroyedError = (call) =>
  streamError('DESTROYED', `Cannot call ${call} after a stream was destroyed`);
const succeed = (callback) => (facts.leanWrites ? callback(null) : callback());

class Writer {
  length = 0;
  corks = 0;
  writing = false;
  needsDrain = false;
  ending = false; // end() has been called,
  ended = false; // and has returned.
  finished = false;
  failed = false; // Node 10 and 12: a write has failed, so destroy reports no error.
  unanswered = 0; // Writes and final steps whose callbacks have not run.
  #waiting = new ChunkQueue(true);
  #endCallbacks = [];
  #insideCall = true; // The stream's _write or _final has not returned.
  #flushing = false;
  #finalStage = 'before'; // then 'running', 'done'
  #reportQueued = false;
  #lastReport = undefined;

  constructor(life, options) {
    this.life = life;
    this.stream = life.stream;
    this.objectMode = Boolean(options.objectMode || options.writableObjectMode);
    this.highWaterMark = highWaterMarkOf(options, 'writable', this.objectMode);
    this.decodeStrings = options.decodeStrings !== false;
  }

  #requestOf(value, encoding, callback) {
    if (value === null) {
      facts.requireModern('writing null');
      throw core.error(TypeError, 'ERR_STREAM_NULL_VALUES', 'May not write null values to stream');
    }
    if (this.objectMode) {
      if (facts.legacy) encoding ||= 'utf8';
      return { chunk: value, encoding, callback, size: 1 };
    }
    const bytes = bufferOf(value, encoding);
    if (bytes === undefined) {
      facts.requireModern('writing a value that is no chunk');
      throw core.error(TypeError, 'ERR_INVALID_ARG_TYPE');
    }
    if (typeof value === 'string' && !this.decodeStrings) {
      return { chunk: value, encoding: encoding || 'utf8', callback, size: value.length };
    }
    return { chunk: bytes, encoding: 'buffer', callback, size: bytes.length };
  }

  // Returns whether there is room for more, or the error that refused the write.
  write(value, encoding, callback) {
    const { life } = this;
    const request = this.#requestOf(value, encoding, callback);
    if (this.ending || (life.destroyed && !facts.legacy)) {
      const error = this.ending
        ? streamError('WRITE_AFTER_END', 'write after end')
        : destroyedError('write');
      if (facts.legacy) life.fail(error);
      if (callback) core.nextTick(callback, error);
      if (!facts.legacy) life.fail(error, true);
      return error;
    }
    this.unanswered++;
    this.length += request.size;
    const full = () => this.length >= this.highWaterMark;
    const fullBefore = full() && !facts.leanWrites;
    if (fullBefore) this.needsDrain = true;
    const held = this.writing || this.corks > 0 || life.error || !life.constructed;
    if (held) this.#waiting.push(request);
    else this.#start([request]);
    const fullAfter = full() && facts.leanWrites;
    if (fullAfter) this.needsDrain = true;
    return !fullBefore && !fullAfter && (facts.legacy || (!life.error && !life.destroyed));
  }

  // Hands one request to _write, or several to _writev.
  #start(requests) {
    const [first] = requests;
    const callbacks = requests.map((request) => request.callback).filter(Boolean);
    const size = requests.reduce((sum, request) => sum + request.size, 0);
    const all = (...args) => callbacks.forEach((each) => each(args[0]));
    const callback = requests.length === 1 || callbacks.length === 0 ? first.callback : all;
    let called = false;
    const done = (error) => {
      if (called) core.undecided('a stream callback called twice');
      called = true;
      this.writing = false;
      this.length -= size;
      if (!error) this.#onSuccess(callback);
      else if (facts.legacy) this.#onLegacyFailure(error, callback);
      else this.#onFailure(error, callback);
    };
    this.unanswered -= requests.length - 1;
    this.writing = this.#insideCall = true;
    if (this.life.destroyed) done(destroyedError('write'));
    else if (requests.length === 1) this.stream._write(first.chunk, first.encoding, done);
    else this.stream._writev(requests.map(({ chunk, encoding }) => ({ chunk, encoding })), done);
    this.#insideCall = false;
  }

  #onLegacyFailure(error, callback) {
    const synchronous = this.#insideCall;
    const finish = () => this.#finishIfDone(false);
    this.unanswered--;
    if (synchronous) core.nextTick(() => callback?.(error));
    if (synchronous) core.nextTick(finish);
    else callback?.(error);
    this.failed = true;
    this.life.fail(error);
    if (!synchronous) finish();
  }

  #onFailure(error, callback) {
    this.life.error ??= error;
    const report = () => {
      this.unanswered--;
      callback?.(error);
      this.#abandonWaiting();
      this.life.fail(error);
    };
    if (this.#insideCall) core.nextTick(report);
    else report();
  }

  #onSuccess(callback) {
    const synchronous = this.#insideCall;
    // Node 10 decides now, not when it reports, whether the stream is too far gone for `drain`.
    const drains = facts.node10 ? !this.#allWritten && !this.life.destroyed : undefined;
    const report = { callback, count: 1, drains };
    if (!this.life.destroyed) this.flush();
    if (!synchronous) {
      this.#report(report);
    } else if (!callback && facts.leanWrites) {
      const worthATick = this.objectMode || (this.needsDrain && this.length === 0);
      if (worthATick && !this.#reportQueued) {
        this.#reportSoon(report, false);
      } else {
        this.unanswered--;
        this.#finishIfDone(true);
      }
    } else if (this.#lastReport && this.#lastReport.callback === callback && !facts.node10) {
      this.#lastReport.count++; // Writes in a row with one callback share a tick.
    } else {
      this.#lastReport = report;
      this.#reportSoon(report, true);
    }
  }

  #reportSoon(report, shared) {
    this.#reportQueued = true;
    core.nextTick(() => {
      if (shared) this.#lastReport = undefined;
      this.#report(report);
    });
  }

  #report({ callback, count, drains = !this.ending && !this.life.destroyed }) {
    this.#reportQueued = false;
    if (this.needsDrain && this.length === 0 && drains) {
      this.needsDrain = false;
      this.stream.emit('drain');
    }
    for (let i = 0; i < count; i++) {
      this.unanswered--;
      if (callback) succeed(callback);
    }
    if (this.life.destroyed && !facts.legacy) this.#abandonWaiting();
    if (this.ending) this.#finishIfDone(facts.leanWrites);
  }

  // Starts the waiting writes, as far as each completes at once.
  flush() {
    const waiting = this.#waiting;
    const gone = this.life.destroyed && !facts.legacy;
    if (gone || !this.life.constructed || this.corks > 0 || this.#flushing) return;
    this.#flushing = true;
    if (waiting.length > 1 && this.stream._writev) {
      this.#start(Array.from({ length: waiting.length }, () => waiting.shift()));
      if (waiting.length > 0) core.undecided('writing from inside _writev');
    } else {
      while (waiting.length > 0 && !this.writing) this.#start([waiting.shift()]);
    }
    this.#flushing = false;
  }

  uncork() {
    if (this.corks === 0) return;
    this.corks--;
    if (!this.writing) this.flush();
  }

  #abandonWaiting() {
    if (this.writing) return;
    while (this.#waiting.length > 0) {
      const { size, callback } = this.#waiting.shift();
      this.length -= size;
      callback?.(this.life.error ?? destroyedError('write'));
    }
    for (const callback of this.#endCallbacks.splice(0)) {
      callback(this.life.error ?? destroyedError('end'));
    }
  }

  onDestroy() {
    if (facts.legacy || this.#waiting.length + this.#endCallbacks.length === 0) return;
    if (this.life.reader && !facts.duplexAbandonsWrites) return;
    core.nextTick(() => this.#abandonWaiting());
  }

  onConstructed() {
    if (!this.writing) this.flush();
    this.#finishIfDone(false);
  }

  end(value, encoding, callback) {
    const { life } = this;
    const outcome = value === undefined || value === null ||
      (facts.legacy ? this.stream : this).write(value, encoding);
    let error = outcome instanceof Error ? outcome : undefined;
    if (this.corks > 0) {
      this.corks = 1;
      this.stream.uncork();
    }
    if (!error && !this.ending && !life.error) {
      this.ending = true;
      this.#finishIfDone(true);
      this.ended = true;
    } else if (facts.legacy) {
      return;
    } else if (this.finished) {
      error ??= streamError('ALREADY_FINISHED', 'Cannot call end after a stream was finished');
    } else if (life.destroyed) {
      error ??= destroyedError('end');
    }
    if (!callback) return;
    if (life.error && facts.leanWrites) error ??= life.error;
    if (error) core.nextTick(callback, error);
    else if (this.finished) core.nextTick(succeed, callback);
    else if (facts.legacy) this.stream.once('finish', callback);
    else this.#endCallbacks.push(callback);
  }

  get #allWritten() {
    const { life } = this;
    if (!this.ending || this.finished || this.writing || this.#waiting.length > 0) return false;
    return facts.legacy || (life.constructed && !life.destroyed && !life.error);
  }

  #finishIfDone(inATick) {
    if (!this.#allWritten) return;
    if (this.#finalStage === 'before') this.#startFinal();
    if (this.unanswered > 0) return;
    if (inATick && !facts.legacy) this.#finishSoon(() => this.#allWritten);
    else if (facts.legacy || this.#allWritten) this.#finish();
  }

  #startFinal() {
    const { life, stream } = this;
    if (typeof stream._final !== 'function' || life.destroyed) {
      this.#prefinish();
      return;
    }
    this.#finalStage = 'running';
    this.unanswered++;
    let called = false;
    const done = (error) => {
      if (called) core.undecided('a stream callback called twice');
      called = true;
      this.#afterFinal(error);
    };
    if (facts.legacy) {
      core.nextTick(() => stream._final(done));
      return;
    }
    this.#insideCall = true;
    life.guarded(() => stream._final(done), done);
    this.#insideCall = false;
  }

  #afterFinal(error) {
    this.unanswered--;
    if (error) {
      facts.requireModern('an error from _final');
      for (const callback of this.#endCallbacks.splice(0)) callback(error);
      this.life.fail(error, this.#insideCall);
    } else if (facts.legacy) {
      this.#prefinish();
      this.#finishIfDone(false);
    } else if (this.#allWritten) {
      this.#prefinish();
      this.#finishSoon(() => true);
    }
  }

  #prefinish() {
    this.#finalStage = 'done';
    this.stream.emit('prefinish');
  }

  #finishSoon(stillDue) {
    this.unanswered++;
    core.nextTick(() => {
      this.unanswered--;
      if (stillDue()) this.#finish();
    });
  }

  #finish() {
    this.finished = true;
    this.#endCallbacks.splice(0).forEach((callback) => succeed(callback));
    this.stream.emit('finish');
    this.life.destroyIfDone();
  }
}

module.exports = { destroyedError, Writer };
