// Between streams and iterators: for await over a stream, and Readable.from.
const core = load('loop/core');
const facts = load('library/streams/facts');
const { Buffer } = load('node/buffer');
const { Readable } = load('library/streams/classes');
const { lifecycleOf } = load('library/streams/lifecycle');

const { Promise } = globalThis;

// Reads a stream on demand. `outcome` is undefined while it lasts, then null or its error.
class Cursor {
  outcome = undefined;
  #wake = () => {};

  constructor(stream) {
    this.stream = stream;
    const onReadable = () => this.#wake();
    stream.on('readable', onReadable);
    const unwatch = load('library/streams/completion').watch(stream, { writable: false }, (error) => {
      this.outcome = error ?? null;
      this.#wake();
    });
    this.detach = () => {
      stream.off('readable', onReadable);
      unwatch();
    };
  }

  read() {
    const chunk = this.stream.destroyed ? null : this.stream.read();
    if (chunk === null || typeof chunk?.then !== 'function') return chunk;
    return core.undecided('iterating a stream of promises');
  }

  change() {
    return new Promise((resolve) => (this.#wake = resolve));
  }

  // Leaving a stream that has more to give aborts it.
  close() {
    const { stream } = this;
    const { autoDestroy, reader, writer } = lifecycleOf(stream);
    if (this.outcome !== undefined && !autoDestroy) return this.detach();
    if (stream.destroyed) return undefined;
    const unfinished = (stream.readable && !reader.endEmitted) || (writer && stream.writable);
    if (!unfinished) return stream.destroy(null);
    const error = core.error(Error, 'ABORT_ERR', 'The operation was aborted');
    return stream.destroy(Object.assign(error, { name: 'AbortError' }));
  }
}

function* chunksOf(stream, wait) {
  const cursor = new Cursor(stream);
  try {
    for (;;) {
      const chunk = cursor.read();
      if (chunk !== null) yield chunk;
      else if (cursor.outcome) throw cursor.outcome;
      else if (cursor.outcome === null) return;
      else yield wait(cursor.change());
    }
  } finally {
    cursor.close();
  }
}

const iteratorOf = (next, leave) => core.guard({
  next,
  return: leave,
  [Symbol.asyncIterator]() {
    return this;
  },
}, 'the iterator of a stream');

// From Node 24.24 the iterator is no generator, and a waiting chunk costs no turn of its own.
function directIterator(stream) {
  let cursor;
  let state = 'idle'; // or 'busy', 'over'
  const leave = () => {
    if (state === 'idle') cursor?.close();
    state = 'over';
  };
  const step = async (resolve, reject) => {
    cursor ??= new Cursor(stream);
    state = 'busy';
    let value;
    while ((value = cursor.read()) === null && cursor.outcome === undefined) await cursor.change();
    state = 'idle';
    if (value !== null) return resolve({ done: false, value });
    leave();
    return cursor.outcome ? reject(cursor.outcome) : resolve({ done: true, value: undefined });
  };
  const request = (serve) => (value) => new Promise((resolve, reject) => {
    if (state === 'busy') core.undecided('overlapping requests to the iterator of a stream');
    serve(resolve, reject, value);
  });
  return iteratorOf(
    request((resolve, reject) => {
      if (state === 'over') resolve({ done: true, value: undefined });
      else step(resolve, reject).catch(() => core.undecided('a throw while iterating a stream'));
    }),
    request((resolve, reject, value) => {
      leave();
      resolve({ done: true, value });
    }),
  );
}

const lastStep = () => ({ value: undefined, done: true });

// Calls back once, when a stream of Node 10 or 12 ends, fails or closes early.
function whenOver(stream, callback) {
  let pending = true;
  const answer = (error) => {
    if (!pending) return;
    pending = false;
    callback(error && error.code !== 'ERR_STREAM_PREMATURE_CLOSE' ? error : null);
  };
  stream.on('end', () => answer()).on('error', answer);
  stream.on('close', () => lifecycleOf(stream).reader.endEmitted || answer());
}

// Node 10 and 12 read a tick after `readable`, and a loop that is left waits for the teardown.
function legacyIterator(stream) {
  const refuse = () => facts.requireModern('this way of iterating a stream');
  const life = lifecycleOf(stream);
  let outcome = life.reader.endEmitted ? null : undefined; // As that of a Cursor.
  let waiting;
  let left = false;
  const conclude = ({ resolve, reject }, error) => (error ? reject(error) : resolve(lastStep()));
  const request = (serve) => new Promise((resolve, reject) => serve({ resolve, reject }));
  const poll = () => {
    const asked = waiting;
    const value = asked ? stream.read() : null;
    if (value === null) return;
    waiting = undefined;
    asked.resolve({ value, done: false });
  };
  if (life.writer && facts.node10) refuse();
  whenOver(stream, (error) => {
    outcome = error;
    if (waiting) conclude(waiting, error);
    waiting = undefined;
  });
  stream.on('readable', () => core.nextTick(poll));
  const next = () => {
    if (waiting || left) refuse();
    if (outcome !== undefined) return request((asked) => conclude(asked, outcome));
    if (life.destroyed) return request((asked) => core.nextTick(() => conclude(asked, outcome)));
    const value = stream.read();
    return request((asked) => {
      if (value !== null) asked.resolve({ value, done: false });
      else if (stream.read() === null) waiting = asked; // Node tries twice before it waits.
      else refuse();
    });
  };
  return iteratorOf(next, () => request((asked) => {
    if (waiting || life.writer || stream.destroy !== Readable.prototype.destroy) refuse();
    left = true;
    const done = (error) => conclude(asked, error);
    if (life.destroyed || (life.reader.endEmitted && !facts.node10)) return done();
    if (facts.node10) life.onTornDown = done;
    else whenOver(stream, done);
    return stream.destroy();
  }));
}

function iterate(stream) {
  if (facts.legacy) return legacyIterator(stream);
  if (facts.directIterator) return directIterator(stream);
  const { fromSteps, wait } = load('language/rewrite-generator');
  return fromSteps(chunksOf(stream, wait));
}

async function closeIterator(iterator, error) {
  if (error && typeof iterator.throw === 'function') {
    const thrown = await iterator.throw(error);
    await thrown.value;
    if (thrown.done) return;
  }
  if (typeof iterator.return === 'function') await (await iterator.return()).value;
}

function fromIterator(iterator, isAsync, options) {
  let pulling = false;
  async function pull(stream) {
    try {
      for (pulling = true; pulling; ) {
        const step = isAsync ? await iterator.next() : iterator.next();
        if (step.done) return stream.push(null);
        const awaits = typeof step.value?.then === 'function' &&
          !(isAsync && facts.fromKeepsPromises);
        const value = awaits ? await step.value : step.value;
        if (value === null) core.undecided('null in Readable.from');
        pulling = stream.push(value);
      }
    } catch (error) {
      stream.destroy(error);
    }
    return undefined;
  }
  return new Readable({
    objectMode: true,
    highWaterMark: 1,
    ...options,
    read() {
      if (!pulling) pull(this);
    },
    async destroy(error, done) {
      try {
        await closeIterator(iterator, error);
      } catch (closeError) {
        if (error && closeError !== error) core.undecided('two errors at once in a stream');
        error = closeError;
      }
      core.nextTick(done, error);
    },
  });
}

function from(source, options) {
  facts.requireModern('Readable.from');
  if (options?.destroy) core.undecided('the destroy option of Readable.from');
  if (typeof source === 'string' || source instanceof Buffer) {
    const stream = new Readable({ objectMode: true, ...options });
    stream._read = () => [source, null].forEach((chunk) => stream.push(chunk));
    return stream;
  }
  const isAsync = Boolean(source?.[Symbol.asyncIterator]);
  const open = isAsync ? source[Symbol.asyncIterator] : source?.[Symbol.iterator];
  if (!open) throw core.error(TypeError, 'ERR_INVALID_ARG_TYPE');
  return fromIterator(open.call(source), isAsync, options);
}

module.exports = { from, iterate };
