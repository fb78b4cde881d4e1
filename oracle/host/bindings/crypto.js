// Digests, which are real; and derived keys and random bytes, which are veiled. Source: src/crypto.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const { viewOf, veil } = load('library/bytes');

const { op, OP, JOB, NOTE, DIGEST } = native;
const [INNER_PAD, OUTER_PAD] = [0x36, 0x5c]; // RFC 2104.
const buffers = () => library.require('buffer').Buffer;

const digestNamed = (name) =>
  DIGEST[`${name}`.toUpperCase().replace(/^SHA-/, 'SHA')] ?? core.undecided(`the digest ${name}`);
const digestOf = (digest, parts) => buffers().from(native.digest(digest, buffers().concat(parts)));
const shown = (bytes, encoding) =>
  buffers().isEncoding(encoding) ? bytes.toString(encoding) : bytes;

function copyOf(data, encoding) {
  core.needArrayMethods();
  if (native.isOpaque(data)) core.unknowable('the digest of unknowable text');
  if (typeof data === 'string') {
    return buffers().from(data, buffers().isEncoding(encoding) ? encoding : 'utf8');
  }
  return data.byteLength === undefined ? core.undecided('a KeyObject') : viewOf(data).slice();
}

class Hash {
  constructor(algorithm, length) {
    if (length !== undefined) core.undecided('the outputLength of a digest');
    this.algorithm = algorithm.algorithm ?? digestNamed(algorithm);
    this.parts = [...(algorithm.parts ?? [])];
  }

  update(data, encoding) {
    return this.parts.push(copyOf(data, encoding)) > 0;
  }
  digest(encoding) {
    return shown(digestOf(this.algorithm, this.parts), encoding);
  }
}

class Hmac {
  init(name, secret) {
    this.algorithm = digestNamed(name);
    const block = new Uint8Array(
      this.algorithm === DIGEST.SHA384 || this.algorithm === DIGEST.SHA512 ? 128 : 64,
    );
    const key = copyOf(secret);
    block.set(key.length > block.length ? digestOf(this.algorithm, [key]) : key);
    this.parts = [block.map((byte) => byte ^ INNER_PAD)];
    this.outer = block.map((byte) => byte ^ OUTER_PAD);
  }

  update(data, encoding) {
    return this.parts.push(copyOf(data, encoding)) > 0;
  }

  digest(encoding) {
    return shown(
      digestOf(this.algorithm, [this.outer, digestOf(this.algorithm, this.parts)]),
      encoding,
    );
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

function derive(key) {
  if (key.length === 0) core.undecided('deriving an empty key');
  veil(key, 'a derived key');
  return key.buffer;
}

const pbkdf2 = (key, digest) => (digestNamed(digest), derive(key));

// What OpenSSL accepts: RFC 7914, and its own count of the memory.
function scrypt(key, cost, blockSize, threads, memory) {
  const fits = 128 * blockSize * (cost + 2 + threads) <= memory && cost < 2 ** (16 * blockSize);
  if (cost < 2 || cost & (cost - 1) || !fits) {
    core.undecided('scrypt with parameters that it refuses');
  }
  return derive(key);
}

function inPool(request, type, args) {
  context.capture(request, type);
  core.work(JOB.CPU, () => context.run(request, request.ondone, request, args));
}

const compute = () => void op(OP.BLOCK, 0, 0, Infinity);

// `work` takes the arguments that follow the mode, and gives the result.
const jobClass = (binding, type, work, wait) =>
  class {
    #mode;
    #work;

    constructor(mode, ...args) {
      this.#mode = mode;
      this.#work = () => work(...args);
    }

    run() {
      const outcome = [undefined, this.#work()];
      if (this.#mode === binding.kCryptoJobAsync) return inPool(this, type, outcome);
      if (this.#mode !== binding.kCryptoJobSync) core.undecided('crypto.subtle');
      wait?.();
      return outcome;
    }
  };

// The oldest Nodes have functions instead, which fill a buffer and may be given a request.
const jobFunction =
  (type, work, wait) =>
  (...args) => {
    work(...args.slice(0, work.length));
    const success = type === 'PBKDF2REQUEST' ? [true] : []; // The others would report an error.
    return args[work.length] ? inPool(args[work.length], type, success) : wait?.();
  };

function timingSafeEqual(a, b) {
  if (a?.byteLength === undefined || a.byteLength !== b?.byteLength) {
    core.undecided('this use of timingSafeEqual');
  }
  return buffers().compare(viewOf(a), viewOf(b)) === 0;
}

// The id keeps masked ones apart.
library.adapt('internal/crypto/random', {
  after: (exports) =>
    exports.randomUUID &&
    core.replace(
      exports,
      'randomUUID',
      (original) => (options) =>
        core.settings.mask
          ? native.opaque('random bytes', `${core.task(null)}`)
          : original(options),
    ),
});

// Some of the library's classes extend one of C++, which a function of the binding hands them.
const withNativeBase = (define) => define(class {});

module.exports = (binding) => {
  const all = {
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
    RandomBytesJob: jobClass(binding, 'RANDOMBYTESREQUEST', fillAtRandom),
    PBKDF2Job: jobClass(
      binding,
      'PBKDF2REQUEST',
      (_password, _salt, _rounds, size, digest) => pbkdf2(new Uint8Array(size), digest),
      compute,
    ),
    ScryptJob: jobClass(
      binding,
      'SCRYPTREQUEST',
      (_password, _salt, N, r, p, memory, size) => scrypt(new Uint8Array(size), N, r, p, memory),
      compute,
    ),
    randomBytes: jobFunction('RANDOMBYTESREQUEST', fillAtRandom),
    pbkdf2: jobFunction(
      'PBKDF2REQUEST',
      (key, _password, _salt, _rounds, digest) => pbkdf2(key, digest),
      compute,
    ),
    scrypt: jobFunction(
      'SCRYPTREQUEST',
      (key, _password, _salt, N, r, p, memory) => scrypt(key, N, r, p, memory),
      compute,
    ),
  };
  for (const name in binding) if (/^create\w+Class$/.test(name)) all[name] = withNativeBase;
  return library.thoseOf(binding, all);
};
