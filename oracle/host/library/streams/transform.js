// Transform and PassThrough: a write is answered once the readable side has room.
const core = load('loop/core');
const facts = load('library/streams/facts');
const { Duplex, inherit, missing } = load('library/streams/classes');
const { lifecycleOf } = load('library/streams/lifecycle');

const heldWrites = new WeakMap();

function flushAndEnd(done) {
  const end = (error, last) => {
    if (error) return done ? done(error) : this.destroy(error);
    if (last !== undefined && last !== null) this.push(last);
    this.push(null);
    return done?.();
  };
  if (typeof this._flush === 'function' && !this.destroyed) this._flush(end);
  else end();
}

function Transform(options) {
  if (!(this instanceof Transform)) return new Transform(options);
  facts.requireModern('stream.Transform');
  Duplex.call(this, options);
  lifecycleOf(this).reader.insideFetch = false;
  for (const hook of ['transform', 'flush']) {
    if (typeof options?.[hook] === 'function') this[`_${hook}`] = options[hook];
  }
  this.on('prefinish', () => this._final !== flushAndEnd && flushAndEnd.call(this));
}

inherit(Transform, Duplex, {
  _final: flushAndEnd,
  _transform: () => missing('_transform'),
  _write(chunk, encoding, done) {
    const { reader, writer } = lifecycleOf(this);
    const before = reader.queue.length;
    this._transform(chunk, encoding, (error, result) => {
      if (error) return done(error);
      if (result !== undefined && result !== null) this.push(result);
      if (reader.ended && facts.transformWaitsAfterEnd) return core.nextTick(done);
      const { length } = reader.queue;
      if (writer.ended || length === before || length < reader.highWaterMark) return done();
      heldWrites.set(this, done);
      return undefined;
    });
  },
  _read() {
    const done = heldWrites.get(this);
    heldWrites.delete(this);
    done?.();
  },
});

function PassThrough(options) {
  if (!(this instanceof PassThrough)) return new PassThrough(options);
  Transform.call(this, options);
}
inherit(PassThrough, Transform, { _transform: (chunk, encoding, done) => done(null, chunk) });

module.exports = { PassThrough, Transform };
