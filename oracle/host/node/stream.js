// The stream module. Its parts are in streams/.
const core = load('loop/core');
const { Duplex, Readable, Stream, Writable } = load('library/streams/classes');

const stream = {
  Duplex,
  Readable,
  Stream,
  Writable,
  get PassThrough() {
    return load('library/streams/transform').PassThrough;
  },
  get Transform() {
    return load('library/streams/transform').Transform;
  },
  get finished() {
    return load('library/streams/completion').finished;
  },
  get pipeline() {
    return load('library/streams/completion').pipeline;
  },
  get promises() {
    return load('node/stream/promises');
  },
};

// The real module is the legacy Stream class, which can be called and extended.
const refuse = () => core.undecided('the legacy Stream class');
const members = core.guard(stream, 'stream');
module.exports = new Proxy(Stream, {
  get: (target, key) => members[key],
  has: (target, key) => key in members,
  getOwnPropertyDescriptor: (target, key) => Reflect.getOwnPropertyDescriptor(members, key),
  ownKeys: refuse,
});
