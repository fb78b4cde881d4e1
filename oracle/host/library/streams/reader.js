// The readable side of a stream: when it asks for data, and which tick announces what.
const core = load('loop/core');
const facts = load('library/streams/facts');
const { bufferOf, ChunkQueue, Decoder } = load('library/streams/chunks');
const { highWaterMarkOf, streamError } = load('library/streams/lifecycle');

class Reader {
  flowing = null; // null until someone consumes the stream
  paused = null;
  ended = false; // The source has pushed null.
  endEmitted = false;
  fetching = false; // _read has been called and has not pushed yet.
  insideFetch = true; // What is pushed now waits for a tick.
  starved = false; // A consumer found nothing and wants `readable`.
  announced = false; // `readable` is queued or has not been answered by a read.
  polled = false; // There is a `readable` listener.
  decoder = undefined;
  pipes = undefined;
  #queued = { resume: false, refill: false, end: false };
  #endUnannounced = false;
  #prefetch = 'off'; // 'open' while _read may leave one Buffer quietly, then 'held'

  constructor(life, options) {
    this.life = life;
    this.stream = life.stream;
    this.objectMode = Boolean(options.objectMode || options.readableObjectMode);
    this.highWaterMark = highWaterMarkOf(options, 'readable', this.objectMode);
    this.queue = new ChunkQueue(this.objectMode);
    if (options.encoding) this.setEncoding(options.encoding);
  }

  get #broken() {
    return this.life.destroyed || this.life.error !== null;
  }

  get #hasDataListener() {
    return this.stream.listenerCount('data') > 0;
  }

  get #wantsMore() {
    return !this.ended && this.queue.length < this.highWaterMark;
  }

  setEncoding(encoding) {
    if (this.objectMode || this.decoder) core.undecided('this use of setEncoding');
    const { length } = this.queue;
    if (length > 0) facts.requireModern('setEncoding with data waiting');
    this.#prefetch = 'off';
    this.decoder = new Decoder(encoding);
    const text = length > 0 ? this.decoder.write(this.queue.take(length)) : '';
    if (this.ended) this.decoder.end();
    if (text !== '') this.queue.push(text);
  }

  onConstructed() {
    if (this.starved) this.#refillSoon();
  }

  push(value, encoding) {
    if (this.#holdQuietly(value, encoding)) return this.#wantsMore;
    if (value === null) return this.#endOfSource();
    const chunk = this.#chunkOf(value, encoding);
    if (chunk === null) return false;
    const empty = !this.objectMode && !chunk?.length;
    if (!empty && this.ended) {
      this.life.fail(streamError('PUSH_AFTER_EOF', 'stream.push() after EOF'));
      return false;
    }
    if (!empty && this.#broken) return false;
    this.fetching = false;
    const decoded = this.decoder && !empty ? this.decoder.write(chunk) : chunk;
    if (this.objectMode || decoded?.length) this.#accept(decoded, 'push');
    else this.#refillSoon();
    return this.#wantsMore;
  }

  unshift(value, encoding) {
    this.#prefetch = 'off';
    if (value === null || this.decoder || this.endEmitted || this.#broken) {
      core.undecided('this use of unshift');
    }
    const chunk = this.#chunkOf(value, encoding);
    if (chunk === null) return false;
    if (this.objectMode || chunk?.length) this.#accept(chunk, 'unshift');
    return this.#wantsMore;
  }

  // Returns null after failing the stream for a value that is no chunk.
  #chunkOf(value, encoding) {
    if (this.objectMode || value === undefined) return value;
    const chunk = bufferOf(value, encoding);
    if (chunk === undefined) this.life.fail(core.error(TypeError, 'ERR_INVALID_ARG_TYPE'));
    return chunk ?? null;
  }

  #accept(chunk, side) {
    const direct = this.flowing && !this.insideFetch && this.queue.length === 0;
    if (direct && (facts.node10 || this.#hasDataListener)) {
      this.pipes?.forgetDrains();
      this.stream.emit('data', chunk);
    } else {
      this.queue[side](chunk);
      if (this.starved) this.#announceSoon();
    }
    this.#refillSoon();
  }

  #endOfSource() {
    this.fetching = false;
    if (this.ended) return false;
    this.decoder?.end();
    this.ended = true;
    if (!this.insideFetch) {
      this.starved = false;
      if (facts.node10 && this.announced) return false;
      this.announced = true;
      this.#announce();
    } else if (this.flowing || this.starved || this.stream.listenerCount('readable') > 0) {
      this.#announceSoon();
    } else if (facts.leanEnd) {
      this.#endUnannounced = true;
    } else {
      this.#announceSoon();
    }
    return false;
  }

  #announceSoon() {
    this.starved = false;
    if (this.announced) return;
    this.announced = true;
    core.nextTick(() => this.#announce());
  }

  #announce() {
    const { queue } = this;
    if (!this.#broken && (queue.length > 0 || this.ended)) {
      this.stream.emit('readable');
      this.announced = false;
    }
    this.#starveIf(!this.flowing && !this.ended && queue.length <= this.highWaterMark);
    this.flow();
  }

  // Node 20 made this flag sticky in the two places that used to overwrite it.
  #starveIf(condition) {
    if (condition || (this.starved && !facts.leanWrites)) this.starved = condition;
  }

  #refillSoon() {
    if (this.#queued.refill || !this.life.constructed) return;
    if (this.fetching && facts.noRefillWhileReading) return;
    this.#queued.refill = true;
    core.nextTick(() => {
      for (let before; !this.fetching && this.#wantsMore && before !== this.queue.length; ) {
        before = this.queue.length;
        this.stream.read(0);
      }
      this.#queued.refill = false;
    });
  }

  // How much a read of `wanted` units would take now; undefined asks for whatever there is.
  #available(wanted) {
    const { length } = this.queue;
    if (wanted === 0 || (length === 0 && this.ended)) return 0;
    if (this.objectMode) return 1;
    if (wanted !== undefined) return wanted <= length ? wanted : this.ended ? length : 0;
    const oneChunk = this.flowing || (this.queue.count > 1 && !this.decoder && facts.readsOneChunk);
    return oneChunk && length > 0 ? this.queue.firstLength : length;
  }

  #fetch() {
    const { life, stream } = this;
    this.fetching = this.insideFetch = true;
    life.guarded(() => stream._read(this.highWaterMark), (error) => life.fail(error));
    this.insideFetch = false;
  }

  read(wanted) {
    const { queue, life } = this;
    this.#prefetch = 'off';
    if (wanted !== undefined && !(Number.isInteger(wanted) && wanted >= 0 && wanted < 2 ** 30)) {
      core.undecided('this size in read');
    }
    if (wanted > this.highWaterMark) {
      facts.requireModern('reading more than the highWaterMark');
      this.highWaterMark = 2 ** (32 - Math.clz32(wanted - 1));
    }
    if (wanted !== 0) this.announced = this.#endUnannounced = false;
    if (this.ended && queue.length === 0) return this.#endSoon();
    if (wanted === 0 && this.starved && !this.#wantsMore) {
      this.#announceSoon();
      return null;
    }
    let size = this.#available(wanted);
    if (size === 0 && this.ended) return null;
    const idle = !this.ended && !this.fetching && life.constructed;
    const able = idle && (facts.node10 || !this.#broken);
    if (able && (this.starved || queue.length - size < this.highWaterMark)) {
      if (queue.length === 0) this.starved = true;
      this.#fetch();
      if (!this.fetching) size = this.#available(wanted);
    }
    const chunk = size > 0 && queue.length > 0 ? queue.take(size) : null;
    if (chunk === null) this.#starveIf(queue.length <= this.highWaterMark);
    else this.pipes?.forgetDrains();
    if (queue.length === 0) {
      if (!this.ended) this.starved = true;
      else if (wanted !== (chunk === null ? 0 : size)) this.#endSoon();
    }
    if (chunk !== null) this.#emitData(chunk);
    return chunk;
  }

  #emitData(chunk) {
    if (!this.life.errorEmitted && !this.life.closeEmitted) this.stream.emit('data', chunk);
  }

  #endSoon() {
    if (this.endEmitted || (this.#queued.end && facts.leanEnd)) return null;
    this.#queued.end = true;
    core.nextTick(() => {
      this.#queued.end = false;
      const { life, stream } = this;
      if (life.error || life.closeEmitted || this.endEmitted || this.queue.length > 0) return;
      this.endEmitted = true;
      stream.emit('end');
      if (!facts.legacy && stream.allowHalfOpen === false && stream.writable) {
        core.nextTick(() => stream.writable && stream.end());
      } else {
        life.destroyIfDone();
      }
    });
    return null;
  }

  flow() {
    if (this.queue.count === 1 && this.#hasDataListener && this.#canPrefetch()) {
      if (facts.prefetchesWhileFlowing) this.#flowPrefetching();
    }
    while (this.flowing && this.stream.read() !== null);
  }

  #canPrefetch() {
    const busy = this.ended || this.paused || this.fetching || this.insideFetch || this.#broken;
    return this.flowing && this.life.constructed && !this.objectMode && !this.decoder && !busy;
  }

  // Node 26 asks for the next Buffer before it emits the one in hand, and queues no tick for it.
  #flowPrefetching() {
    do {
      const chunk = this.queue.shift();
      this.#prefetch = 'open';
      const errorBefore = this.life.error;
      this.#fetch();
      if (this.life.error !== errorBefore) core.undecided('a stream that fails while prefetching');
      if (this.#prefetch === 'open') this.#prefetch = 'off';
      this.#emitData(chunk);
    } while (this.#prefetch === 'held' && this.#canPrefetch());
    this.#prefetch = 'off';
  }

  #holdQuietly(value, encoding) {
    const state = this.#prefetch;
    this.#prefetch = 'off';
    if (state === 'held' && this.insideFetch) this.push(this.queue.shift());
    if (state !== 'open' || encoding || !(value?.length > 0) || bufferOf(value) !== value) {
      return false;
    }
    this.queue.push(value);
    this.fetching = false;
    this.#prefetch = 'held';
    return true;
  }

  resume() {
    if (this.life.destroyed && facts.frozenOnceDestroyed) return;
    this.paused = false;
    if (this.flowing) return;
    this.flowing = !this.polled;
    if (this.#queued.resume) return;
    this.#queued.resume = true;
    core.nextTick(() => {
      if (!this.fetching) this.stream.read(0);
      this.#queued.resume = false;
      this.stream.emit('resume');
      this.flow();
      if (this.flowing && !this.fetching) this.stream.read(0);
    });
  }

  pause() {
    if (this.life.destroyed && facts.frozenOnceDestroyed) return;
    if (this.flowing !== false) {
      this.flowing = false;
      this.stream.emit('pause');
    }
    this.paused = true;
  }

  onDataListener() {
    const polled = this.stream.listenerCount('readable') > 0;
    if (polled || (this.polled && !facts.leanWrites)) this.polled = polled;
    if (this.flowing !== false) this.stream.resume();
  }

  onReadableListener() {
    if (this.endEmitted || this.polled) return;
    this.polled = this.starved = true;
    this.flowing = this.announced = false;
    const empty = this.queue.length === 0;
    if (!empty || this.#endUnannounced) this.#announceSoon();
    if (empty) this.#endUnannounced = false;
    if (empty && !this.fetching) core.nextTick(() => this.stream.read(0));
  }

  onReadableListenerRemoved() {
    core.nextTick(() => {
      this.polled = this.stream.listenerCount('readable') > 0;
      if (this.#queued.resume && this.paused === false) this.flowing = true;
      else if (this.#hasDataListener) this.stream.resume();
      else if (!this.polled && !facts.node10) this.flowing = null;
    });
  }
}

module.exports = { Reader };
