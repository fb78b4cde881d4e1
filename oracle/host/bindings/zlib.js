// The streams of deflate and gzip. Source: src/node_zlib.cc.
//
// Node's fork of zlib may compress to other bytes than ours, so those are veiled. Their number
// decides how many jobs a stream takes, so it is a stand-in: the second run does not compress.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const { viewOf, contentOf, veil, hideLength, watch } = load('library/bytes');

const Z = library.binding('constants').zlib;
const COMPRESSED = 'compressed bytes';
const STORED = Z.Z_NO_COMPRESSION;
const GZIP_START = 0x1f;
const STATUSES = ['Z_OK', 'Z_BUF_ERROR', 'Z_NEED_DICT', 'Z_DATA_ERROR', 'Z_STREAM_ERROR'];

// zlib takes the format from the size of the window.
function windowFor(mode, bits) {
  if (mode === Z.DEFLATERAW || mode === Z.INFLATERAW) return -bits;
  return bits + (mode === Z.GZIP || mode === Z.GUNZIP ? 16 : mode === Z.UNZIP ? 32 : 0);
}

function problemOf(status, flush, roomLeft) {
  if (status === Z.Z_STREAM_END) return undefined;
  if (status === Z.Z_NEED_DICT) return 'Missing dictionary';
  if (status !== Z.Z_OK && status !== Z.Z_BUF_ERROR) return 'zlib error';
  return roomLeft > 0 && flush === Z.Z_FINISH ? 'unexpected end of file' : undefined;
}

function Zlib(mode) {
  const compresses = mode === Z.DEFLATE || mode === Z.GZIP || mode === Z.DEFLATERAW;
  let options;
  let steps = []; // All so far: the engine replays them.
  let rest; // The input that the last step left.
  let isBusy = false;
  context.capture(this, 'ZLIB');

  this.init = (bits, asked, memLevel, strategy, state, callback, dictionary, refusesMore) => {
    core.needArrayMethods();
    if (dictionary) core.undecided('a zlib dictionary');
    const windowBits = windowFor(mode, bits);
    const level = compresses && core.standIn(COMPRESSED, asked || Z.Z_BEST_SPEED, STORED);
    options = { compresses, windowBits, level, memLevel, strategy, state, callback, refusesMore };
    return true;
  };

  // Gives the arguments of onerror if it failed.
  function work(flush, input, output) {
    const isGzip = mode === Z.GUNZIP || (mode === Z.UNZIP && input[0] === GZIP_START);
    if (input.length > 0) options.isGzip ??= isGzip && !options.refusesMore;
    steps.push({ flush, input, room: output.length });
    const bytes = new Uint8Array(steps.reduce((most, { room }) => Math.max(most, room), 0));
    const [status, inputLeft, roomLeft, message] = native.zlib(options, steps, bytes);
    const problem = problemOf(status, flush, roomLeft);
    const hasMore = status === Z.Z_STREAM_END && inputLeft > 0;
    if (hasMore && options.refusesMore) core.undecided('data after the end of a compressed stream');
    if (problem) return [message ?? problem, status, STATUSES.find((name) => Z[name] === status)];
    const made = bytes.subarray(0, output.length - roomLeft);
    if (compresses) veil(output, COMPRESSED, options.isBlind ? undefined : made);
    else output.set(made);
    rest = input.subarray(input.length - inputLeft);
    return void options.state.set([roomLeft, inputLeft]);
  }

  function prepare(flush, data, start, size, buffer, at, room) {
    const view = data ? viewOf(data, start, size) : new Uint8Array(0);
    // Unknowable data is compressed as zeros, and then nothing can be got back from it.
    const isBlind = compresses && !contentOf(view);
    options.isBlind ||= isBlind;
    const copy = () => (isBlind ? new Uint8Array(size) : (contentOf(view) ?? view).slice());
    const input = start > 0 && rest?.length === size ? rest : copy();
    if (compresses && !core.hasOwn(buffer, 'slice')) {
      const value = (from, to) => hideLength(buffer.subarray(from, to));
      Object.defineProperty(buffer, 'slice', { value });
    }
    return { view, run: () => work(flush, input, viewOf(buffer, at, room)) };
  }

  this.write = (...args) => {
    const { view, run } = prepare(...args);
    const isIntact = watch([view]);
    isBusy = true;
    core.work(native.JOB.CPU, () => {
      if (!isIntact()) core.unknowable('a buffer that changes while a job uses it');
      const failure = run();
      isBusy = false;
      context.run(this, failure ? this.onerror : options.callback, this, failure ?? []);
    });
  };

  this.writeSync = (...args) => {
    const failure = prepare(...args).run();
    native.op(native.OP.BLOCK, 0, 0, Infinity);
    if (failure) this.onerror(...failure);
  };

  this.reset = () => (isBusy ? core.undecided('resetting a busy zlib stream') : void (steps = []));
  this.params = this.close = () => {}; // The first changes only the compressed bytes.
}

const crc32 = (data, start) =>
  native.crc32(typeof data === 'string' ? native.encode(data) : data, start);

module.exports = (binding) => (binding.crc32 ? { Zlib, crc32 } : { Zlib });
