// Digests, which are real; and derived keys and random bytes, which are veiled. Source: src/crypto.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const { viewOf, veil } = load('library/bytes');
const { buffers, joined, wrapExport } = load('bindings/common');
const { encode } = load('bindings/buffer/codecs');

const { op, OP, JOB, NOTE, DIGEST } = native;
const [INNER_PAD, OUTER_PAD] = [0x36, 0x5c]; // RFC 2104.
const [RANDOM, PBKDF2, SCRYPT] = ['RANDOMBYTESREQUEST', 'PBKDF2REQUEST', 'SCRYPTREQUEST'];

const digestNamed = (name) =>
  DIGEST[`${name}`.toUpperCase().replace(/^SHA-/, 'SHA')] ?? core.undecided(`the digest ${name}`);
const digestOf = (digest, parts) => new Uint8Array(native.digest(digest, joined(parts)));

function copyOf(data, encoding) {
  core.needArrayMethods();
  if (native.isOpaque(data)) core.unknowable('the digest of unknowable text');
  if (typeof data === 'string') return encode(data, encoding);
  return data.byteLength === undefined ? core.undecided('a KeyObject') : viewOf(data).slice();
}

// An HMAC is a digest with `outer`, which comes before it in a second one.
class Digest {
  update(data, encoding) {
    return this.parts.push(copyOf(data, encoding)) > 0;
  }

  digest(encoding) {
    const inner = digestOf(this.algorithm, this.parts);
    const { buffer } = this.outer ? digestOf(this.algorithm, [this.outer, inner]) : inner;
    const bytes = buffers().from(buffer);
    return buffers().isEncoding(encoding) ? bytes.toString(encoding) : bytes;
  }
}

class Hash extends Digest {
  constructor(algorithm, length) {
    super();
    if (length !== undefined) core.undecided('the outputLength of a digest');
    this.algorithm = algorithm.algorithm ?? digestNamed(algorithm);
    this.parts = [...(algorithm.parts ?? [])];
  }
}

class Hmac extends Digest {
  init(name, secret) {
    this.algorithm = digestNamed(name);
    const block = new Uint8Array(/384|512/.test(name) ? 128 : 64);
    const key = copyOf(secret);
    block.set(key.length > block.length ? digestOf(this.algorithm, [key]) : key);
    this.parts = [block.map((byte) => byte ^ INNER_PAD)];
    this.outer = block.map((byte) => byte ^ OUTER_PAD);
  }
}

// Only a whole ArrayBuffer can be veiled. A part of one gets a sample of what chance could do.
function fillAtRandom(data, at, size) {
  const view = viewOf(data, at, size);
  if (size === view.buffer.byteLength && view.buffer instanceof ArrayBuffer) return veil(view);
  const sample = new Uint8Array(size);
  veil(sample);
  native.note(NOTE.CHANCE);
  return view.set(sample);
}

// A key is given as the buffer to fill, or as its size.
function derive(given) {
  const key = typeof given === 'number' ? new Uint8Array(given) : given;
  if (key.length === 0) core.undecided('deriving an empty key');
  veil(key, 'a derived key');
  return key.buffer;
}

const pbkdf2 = (key, _password, _salt, _rounds, digest) => (digestNamed(digest), derive(key));

// What OpenSSL accepts: RFC 7914, and its own count of the memory.
function scrypt(key, _password, _salt, cost, blockSize, threads, memory) {
  const fits = 128 * blockSize * (cost + 2 + threads) <= memory && cost < 2 ** (16 * blockSize);
  if (cost < 2 || cost & (cost - 1) || !fits) core.undecided('scrypt with invalid parameters');
  return derive(key);
}

// With a request, calls it back from the pool. Without one, a key takes any time here and now.
function finish(type, request, args) {
  if (!request) return void (type === RANDOM || op(OP.BLOCK, 0, 0, Infinity));
  context.capture(request, type);
  return void core.work(JOB.CPU, () => context.run(request, request.ondone, request, args));
}

// `work` takes the arguments that follow the mode, and gives the result.
const jobClass = ({ kCryptoJobAsync, kCryptoJobSync }, type, work) => class {
  constructor(mode, ...args) {
    if (mode !== kCryptoJobAsync && mode !== kCryptoJobSync) core.undecided('crypto.subtle');
    this.run = () => {
      const outcome = [undefined, work(...args)];
      finish(type, mode === kCryptoJobAsync && this, outcome);
      return mode === kCryptoJobSync ? outcome : undefined;
    };
  }
};

// The oldest Nodes have functions instead, which fill a buffer and may be given a request.
const jobFunction = (type, work, success = []) => (...args) => {
  work(...args.slice(0, work.length));
  finish(type, args[work.length], success);
};

function timingSafeEqual(a, b) {
  if ((a?.byteLength ?? NaN) !== b?.byteLength) core.undecided('this use of timingSafeEqual');
  return buffers().compare(viewOf(a), viewOf(b)) === 0;
}

// The id keeps masked ones apart.
wrapExport('internal/crypto/random', 'randomUUID', (original) => (options) =>
  (core.settings.mask ? native.opaque('random bytes', `${core.task(null)}`) : original(options)));

module.exports = (binding) => {
  // Some of the library's classes extend one of C++, which a function of the binding hands them.
  const makers = Object.keys(binding).filter((name) => /^create\w+Class$/.test(name));
  for (const name of makers) binding[name] = (define) => define(class {});
  return library.thoseOf(binding, {
    Hash,
    Hmac,
    timingSafeEqual,
    isKeyObject: () => false, // None can be made.
    isCryptoKey: () => false,
    getCachedAliases: () => ({ __proto__: null }),
    getFipsCryptoGeneration: () => 0,
    oneShotDigest(name, _id, _cache, data, encoding, _encodingId, length) {
      const hash = new Hash(name, length);
      return hash.update(data) && hash.digest(encoding);
    },
    secureBuffer: (size) => new Uint8Array(size),
    randomFillSync: fillAtRandom,
    RandomBytesJob: jobClass(binding, RANDOM, fillAtRandom),
    PBKDF2Job: jobClass(binding, PBKDF2, (password, salt, rounds, size, digest) =>
      pbkdf2(size, password, salt, rounds, digest)),
    ScryptJob: jobClass(binding, SCRYPT, (password, salt, N, r, p, memory, size) =>
      scrypt(size, password, salt, N, r, p, memory)),
    randomBytes: jobFunction(RANDOM, fillAtRandom),
    pbkdf2: jobFunction(PBKDF2, pbkdf2, [true]),
    scrypt: jobFunction(SCRYPT, scrypt),
  });
};
