# Faults in streams, readline, zlib and web streams: rule, name, and code that real Node preloads.

pipeline-reports-the-outcome:
  pipeline-reports-when-the-source-ends: |
    patch(require('stream'), 'pipeline', (real, source, ...rest) => {
      if (!source.once) return real(source, ...rest);
      const callback = rest.pop();
      source.once('end', callback);
      return real(source, ...rest, (error) => error && callback(error));
    });
  pipeline-leaves-the-sink-open: |
    patch(require('stream'), 'pipeline', (real, ...args) => {
      const sink = args.at(-2);
      if (sink.destroy) patch(sink, 'destroy', (destroy, error) => (error ? sink : destroy()));
      args[0].once?.('error', args.at(-1));
      return real(...args.slice(0, -1), (error) => error || args.at(-1)());
    });
  pipeline-is-a-plain-pipe: |
    patch(require('stream'), 'pipeline', (real, source, ...rest) => {
      const callback = rest.pop();
      for (const each of [source, ...rest]) each.on('error', callback);
      return rest.reduce((from, to) => from.pipe(to), source).on('finish', callback);
    });
  pipeline-ignores-its-signal: |
    patch(require('stream/promises'), 'pipeline', (real, ...args) =>
      real(...(args.at(-1).signal ? args.slice(0, -1) : args)),
    );
  pipe-ends-the-sink-on-error: |
    patch(require('stream').Readable.prototype, 'pipe', function (real, sink, options) {
      this.once('error', () => sink.end());
      return real(sink, options);
    });
  finished-misses-a-destroy: |
    changeCallback(require('stream'), 'finished', (callback) => (error) => {
      if (error?.code !== 'ERR_STREAM_PREMATURE_CLOSE') callback(error);
    });
  finished-watches-only-the-writable-side: |
    patch(require('stream'), 'finished', (real, subject, callback) =>
      subject.writable && typeof callback === 'function'
        ? void subject.once('finish', callback)
        : real(subject, callback),
    );
  stream-abort-gives-no-error: |
    patch(require('stream'), 'addAbortSignal', (real, signal, subject) => {
      signal.addEventListener('abort', () => subject.destroy());
      return subject;
    });
  pipe-ends-stdout: |
    patch(require('stream').Readable.prototype, 'pipe', function (real, sink, options) {
      if (sink === process.stdout) this.once('end', () => (sink.write = () => false));
      return real(sink, options);
    });

pipeline-waits-for-close:
  premature-close-counts-as-success: |
    changeCallback(require('stream'), 'pipeline', (callback) => (error, ...rest) => {
      callback(error?.code === 'ERR_STREAM_PREMATURE_CLOSE' ? undefined : error, ...rest);
    });
  pipeline-reports-at-finish: |
    patch(require('stream'), 'pipeline', (real, ...args) => {
      const callback = args.pop();
      if (!args.at(-1).once) return real(...args, callback);
      args.at(-1).once('finish', callback);
      return real(...args, (error) => error && callback(error));
    });
  pipeline-reports-in-an-immediate: |
    changeCallback(require('stream'), 'pipeline', (callback) => via(setImmediate, callback));
  pipeline-reports-the-last-error: |
    patch(require('stream'), 'pipeline', (real, ...args) => {
      const callback = args.pop();
      let last;
      for (const each of args) each.on?.('error', (error) => (last = error));
      return real(...args, (error, ...rest) => callback(last ?? error, ...rest));
    });
  pipeline-abandons-its-generator: |
    patch(require('stream/promises'), 'pipeline', (real, source, ...rest) => {
      if (typeof source !== 'function') return real(source, ...rest);
      const items = source();
      return real({ [Symbol.asyncIterator]: () => ({ next: () => items.next() }) }, ...rest);
    });
  finished-calls-back-at-once-when-closed: |
    patch(require('stream'), 'finished', (real, subject, ...rest) =>
      subject.closed ? rest.at(-1)() : real(subject, ...rest),
    );
  finished-reports-at-end: |
    patch(require('stream'), 'finished', (real, subject, callback) => {
      if (subject.writable || !subject.readable) return real(subject, callback);
      subject.once('end', callback);
      return real(subject, (error) => error && callback(error));
    });

transform-takes-turns:
  transforms-overlap: |
    patch(require('stream').Transform.prototype, '_write', (real, chunk, encoding, done) => {
      real(chunk, encoding, () => {});
      done();
    });
  transform-does-not-wait-for-flush: |
    patch(require('stream').Transform.prototype, '_final', function (real, done) {
      const flush = this._flush;
      if (flush) this._flush = (next) => next(void flush.call(this, () => {}));
      real(done);
    });
  failed-transform-still-finishes: |
    hastenEvent(require('stream').Transform, 'finish', 'error');

transform-is-synchronous:
  transform-finishes-before-it-ends: |
    hastenEvent(require('stream').Transform, 'finish', 'end');
  transform-runs-in-a-tick: |
    const stream = require('stream');
    patch(stream.Transform.prototype, '_write', (real, ...args) => nextTick(real, ...args));
  transform-ignores-backpressure: |
    patch(require('stream').Transform.prototype, '_write', function (real, chunk, encoding, done) {
      this._transform(chunk, encoding, (error, result) => {
        if (!error && result != null) this.push(result);
        done(error);
      });
    });
  unread-transform-closes-at-finish: |
    onEvent(require('stream').PassThrough, 'finish', function (emit) {
      emit();
      if (this.readableFlowing === null) this.destroy();
    });
  transform-output-waits-a-tick: |
    const stream = require('stream');
    patch(stream.Transform.prototype, 'push', (real, ...args) => !nextTick(real, ...args));
  flush-error-is-swallowed: |
    patch(require('stream').Transform.prototype, '_final', function (real, done) {
      const flush = this._flush;
      if (flush) this._flush = (next) => flush.call(this, (error, tail) => next(null, tail));
      real(done);
    });

write-reports-its-outcome:
  failed-write-calls-back-after-error: |
    changeCallback(require('stream').Writable.prototype, 'write', (callback) => (error) => {
      if (error) setImmediate(callback, error);
      else callback(error);
    });
  failed-sink-still-finishes: |
    hastenEvent(require('stream').Writable, 'finish', 'error');
  write-to-destroyed-stream-emits-error: |
    patch(require('stream').Writable.prototype, 'write', function (real, ...args) {
      if (this.destroyed) nextTick(() => this.emit('error', new Error('destroyed')));
      return real(...args);
    });
  every-destroy-emits-its-error: |
    patch(require('stream').Writable.prototype, 'destroy', function (real, error, ...rest) {
      if (this.destroyed && error) nextTick(() => this.emit('error', error));
      return real(error, ...rest);
    });
  finish-does-not-wait-for-final: |
    patch(require('stream').Writable.prototype, 'end', function (real, ...args) {
      const final = this._final;
      if (final) this._final = (done) => done(void final.call(this, () => {}));
      return real(...args);
    });
  unpiped-source-keeps-flowing: |
    patch(require('stream').Readable.prototype, 'unpipe', (real, sink) => real(sink).resume());
  file-finishes-when-it-opens: |
    hastenEvent(fs.WriteStream, 'finish', 'ready');
  stdout-calls-back-at-once: |
    patch(process.stdout, 'write', (real, text, callback) => {
      const room = real(text);
      if (typeof callback === 'function') callback();
      return room;
    });

write-errors-are-ticks:
  queued-writes-never-call-back: |
    patch(require('stream').Writable.prototype, 'write', function (real, chunk, callback, ...rest) {
      const queued = typeof callback === 'function' && this.writableLength > 0;
      return real(chunk, queued ? (error) => error || callback() : callback, ...rest);
    });
  end-callback-is-a-finish-listener: |
    patch(require('stream').Writable.prototype, 'end', function (real, ...args) {
      if (typeof args.at(-1) === 'function') this.once('finish', args.pop());
      return real(...args);
    });
  write-after-end-is-ignored: |
    patch(require('stream').Writable.prototype, 'write', function (real, ...args) {
      return !this.writableEnded && real(...args);
    });
  write-callback-counts-as-error-listener: |
    patch(require('stream').Writable.prototype, 'write', function (real, ...args) {
      if (typeof args.at(-1) === 'function') this.once('error', () => {});
      return real(...args);
    });

write-stream-uses-the-pool:
  file-closes-before-finish: |
    hastenEvent(fs.WriteStream, 'close', 'finish');
  file-stream-writes-synchronously: |
    patch(fs.WriteStream.prototype, '_write', function (real, chunk, encoding, done) {
      fs.writeSync(this.fd, chunk);
      done();
    });
  file-stream-closes-synchronously: |
    patch(fs.WriteStream.prototype, '_destroy', function (real, error, done) {
      if (this.fd !== null) fs.closeSync(this.fd);
      done(error);
    });
  unopened-file-never-closes: |
    onEvent(fs.WriteStream, 'close', function (emit) {
      if (!this.errored) emit();
    });
  file-stream-emits-close-unclosed: |
    patch(fs, 'createWriteStream', (real, path, options) =>
      real(path, { ...options, autoClose: false }).on('finish', function () {
        setImmediate(() => this.close());
      }),
    );

stdout-calls-back-in-a-tick:
  stdout-calls-back-a-tick-late: |
    changeCallback(process.stdout, 'write', (callback) => via(nextTick, callback));
  stdout-calls-back-in-a-microtask: |
    changeCallback(process.stdout, 'write', (callback) => via(queueMicrotask, callback));
  stdout-takes-a-tick-per-write: |
    changeCallback(process.stdout, 'write', (callback) => (error) => callback(error));
  stdout-is-written-in-a-tick: |
    patch(process.stdout, 'write', (real, ...args) =>
      process._exiting ? real(...args) : !nextTick(real, ...args),
    );
  console-bypasses-stdout: |
    const { format } = require('util');
    patch(console, 'log', (real, ...args) => fs.writeSync(1, `${format(...args)}\n`));
  stdout-calls-back-in-an-immediate: |
    changeCallback(process.stdout, 'write', (callback) => via(setImmediate, callback));

lines-are-synchronous:
  closed-interface-drops-its-lines: |
    onEvent(require('readline').Interface, 'line', function (emit) {
      if (!this.closed) emit();
    });
  ticks-run-between-lines: |
    onEvent(require('readline').Interface, 'line', (emit) => emit() && process._tickCallback());
  interface-closes-in-a-tick: |
    delayEvent(require('readline').Interface, 'close', nextTick);
  interface-pause-does-nothing: |
    patch(Object.getPrototypeOf(require('readline').Interface.prototype), 'pause', () => {});
  answer-is-also-a-line: |
    patch(require('readline').Interface.prototype, 'question', function (real, query, callback) {
      this.once('line', callback);
    });
  unheard-lines-are-kept-for-questions: |
    patch(require('readline/promises'), 'createInterface', (real, options) => {
      const lines = real(options);
      const unheard = [];
      lines.on('line', (text) => unheard.push(text));
      patch(lines, 'question', async (ask, ...args) => unheard.shift() ?? ask(...args));
      return lines;
    });
  lines-are-kept-for-a-late-loop: |
    patch(require('readline'), 'createInterface', (real, options) => {
      const lines = real(options);
      const early = lines[Symbol.asyncIterator]();
      lines[Symbol.asyncIterator] = () => early;
      return lines;
    });

readline-follows-its-input:
  unfinished-line-is-dropped: |
    onEvent(require('readline').Interface, 'line', function (emit) {
      if (!this.input.readableEnded) emit();
    });
  each-chunk-ends-a-line: |
    patch(require('readline'), 'createInterface', (real, options) => {
      const lines = real(options);
      options.input.on('data', (chunk) => String(chunk).endsWith('\n') || lines.write('\n'));
      return lines;
    });
  split-crlf-is-two-breaks: |
    patch(require('readline'), 'createInterface', (real, options) =>
      Object.assign(real(options), { crlfDelay: -1 }),
    );
  loop-over-lines-stops-at-close: |
    patch(require('readline').Interface.prototype, Symbol.asyncIterator, async function* (real) {
      let first = true;
      for await (const text of real()) {
        if (this.closed && !first) return;
        first = false;
        yield text;
      }
    });

decoder-holds-partial-characters:
  decoder-keeps-no-bytes: |
    const { StringDecoder } = require('string_decoder');
    patch(StringDecoder.prototype, 'write', function (real, bytes) {
      return bytes.toString(this.encoding);
    });
  stream-decodes-each-chunk-alone: |
    patch(require('stream').Readable.prototype, 'push', function (real, chunk, ...rest) {
      const decodes = this.readableEncoding && Buffer.isBuffer(chunk);
      return decodes ? real(chunk.toString(), this.readableEncoding) : real(chunk, ...rest);
    });

decoded-tail-precedes-end:
  decoder-drops-its-leftover: |
    const { StringDecoder } = require('string_decoder');
    patch(StringDecoder.prototype, 'end', (real, ...args) => real(...args).replace('\ufffd', ''));
  base64-is-padded-per-chunk: |
    const { StringDecoder } = require('string_decoder');
    patch(StringDecoder.prototype, 'write', function (real, bytes) {
      return this.encoding === 'base64' ? bytes.toString('base64') : real(bytes);
    });

zlib-streams-use-the-pool:
  zlib-end-callback-waits-for-the-trailer: |
    patch(require('zlib').Deflate.prototype, 'end', function (real, ...args) {
      if (typeof args.at(-1) === 'function') this.prependOnceListener('end', args.pop());
      return real(...args);
    });
  gzip-write-calls-back-in-a-tick: |
    changeCallback(require('zlib').Gzip.prototype, 'write', (callback) => void nextTick(callback));
  gzip-write-calls-back-in-an-immediate: |
    const zlib = require('zlib');
    changeCallback(zlib.Gzip.prototype, 'write', (callback) => via(setImmediate, callback));
  gunzip-checks-its-header-at-once: |
    patch(require('zlib').Gunzip.prototype, '_transform', function (real, chunk, encoding, done) {
      const plausible = this.bytesWritten > 0 || chunk.length === 0 || chunk[0] === 0x1f;
      if (plausible) real(chunk, encoding, done);
      else done(Object.assign(new Error('incorrect header check'), { code: 'Z_DATA_ERROR' }));
    });
  truncated-archive-ends-well: |
    const zlib = require('zlib');
    patch(zlib.Gunzip.prototype, 'end', function (real, ...args) {
      this._finishFlushFlag = zlib.constants.Z_SYNC_FLUSH;
      return real(...args);
    });
  gzip-closes-in-an-immediate: |
    delayEvent(require('zlib').Gzip, 'close', setImmediate);
  raw-deflate-runs-on-the-main-thread: |
    const zlib = require('zlib');
    patch(zlib.DeflateRaw.prototype, '_transform', (real, chunk, encoding, done) =>
      done(null, zlib.deflateRawSync(chunk)),
    );

zlib-flush-is-a-write:
  zlib-flush-calls-back-in-a-tick: |
    const zlib = require('zlib');
    changeCallback(zlib.Deflate.prototype, 'flush', (callback) => void nextTick(callback));
  zlib-flush-does-nothing: |
    patch(require('zlib').Deflate.prototype, 'flush', function (real, callback) {
      this.write('', callback);
    });

web-streams-follow-the-standard:
  first-pull-is-synchronous: |
    changeUnderlying('ReadableStream', (source) => ({
      start(controller) {
        source.start?.(controller);
        source.pull?.(controller);
      },
      pull: undefined,
    }));
  pull-does-not-wait-for-start: |
    changeUnderlying('ReadableStream', (source) => ({
      start: (controller) => void source.start?.(controller),
    }));
  pulls-overlap: |
    changeUnderlying('ReadableStream', (source) => ({
      pull: (controller) => void source.pull?.(controller),
    }));
  high-water-mark-is-ignored: |
    const Real = ReadableStream;
    globalThis.ReadableStream = new Proxy(Real, { construct: (_, [source]) => new Real(source) });
  waiting-reads-are-a-stack: |
    const stack = [];
    patch(ReadableStreamDefaultReader.prototype, 'read', (real) => {
      real().then(
        (result) => stack.pop().resolve(result),
        (error) => stack.pop().reject(error),
      );
      return new Promise((resolve, reject) => stack.push({ resolve, reject }));
    });
  stream-error-waits-behind-the-queue: |
    patch(ReadableStreamDefaultController.prototype, 'error', function (real, error) {
      if (this.desiredSize > 0) real(error);
      else setImmediate(real, error);
    });
  closed-settles-with-chunks-unread: |
    let closing;
    const closed = new Promise((resolve) => (closing = resolve));
    patch(ReadableStreamDefaultController.prototype, 'close', (real) => closing(real()));
    Object.defineProperty(ReadableStreamDefaultReader.prototype, 'closed', { get: () => closed });
  cancel-does-not-wait-for-the-source: |
    changeUnderlying('ReadableStream', (source) => ({
      cancel: (reason) => void source.cancel?.(reason),
    }));
  break-leaves-the-source-running: |
    ReadableStream.prototype[Symbol.asyncIterator] = function () {
      return this.values({ preventCancel: true });
    };
  one-branch-cancels-the-tee: |
    patch(ReadableStream.prototype, 'tee', (real) => {
      const branches = real();
      branches[0].cancel = (reason) =>
        Promise.all(branches.map((each) => ReadableStream.prototype.cancel.call(each, reason)));
      return branches;
    });
  sink-writes-overlap: |
    changeUnderlying('WritableStream', (sink) => ({
      write: (...args) => void sink.write?.(...args),
    }));
  writer-is-always-ready: |
    Object.defineProperty(WritableStreamDefaultWriter.prototype, 'ready', {
      get: () => Promise.resolve(),
    });
  abort-interrupts-the-write: |
    changeUnderlying('WritableStream', (sink) => ({
      start(controller) {
        controller.signal.addEventListener('abort', () => sink.abort?.(controller.signal.reason));
        return sink.start?.(controller);
      },
      abort: undefined,
    }));
  pipe-never-cancels-its-source: |
    patch(ReadableStream.prototype, 'pipeTo', (real, sink, options) =>
      real(sink, { ...options, preventCancel: true }),
    );
  sink-close-is-not-awaited: |
    changeUnderlying('WritableStream', (sink) => ({ close: () => void sink.close?.() }));
  transform-stream-starts-with-room: |
    const Real = TransformStream;
    globalThis.TransformStream = new Proxy(Real, {
      construct: (_, [transformer, input]) => new Real(transformer, input, { highWaterMark: 1 }),
    });

web-streams-take-microtasks:
  read-takes-extra-turns: |
    patch(ReadableStreamDefaultReader.prototype, 'read', async (real) => real());
  pipe-starts-in-an-immediate: |
    patch(ReadableStream.prototype, 'pipeTo', (real, ...args) =>
      sleeps.setImmediate().then(() => real(...args)),
    );
  adapter-ignores-cancel: |
    patch(require('stream').Readable, 'toWeb', (real, source) => {
      const reader = real(source).getReader();
      return new ReadableStream({
        async pull(controller) {
          const { done, value } = await reader.read();
          if (done) controller.close();
          else controller.enqueue(value);
        },
      });
    });
