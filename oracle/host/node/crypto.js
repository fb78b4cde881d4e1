// Key derivation and random bytes as pool jobs. Their results are unknowable but for the length.
const core = load('loop/core');
const unknown = load('bindings/io/unknown');

const DIGESTS = ['md5', 'sha1', 'sha224', 'sha256', 'sha384', 'sha512'];
const isCount = (value, least) => Number.isInteger(value) && value >= least && value < 2 ** 31;
const isBytes = (value) =>
  typeof value === 'string' || unknown.is(value) || ArrayBuffer.isView(value);

// A power of two, up to the default: more would pass Node's memory limit.
const isScryptCost = ([key, cost]) =>
  (key === 'N' || key === 'cost') && isCount(cost, 2) && 16384 % cost === 0;

// Each takes the arguments of the sync form and returns its result, or false for other forms.
const derivations = {
  pbkdf2: (password, salt, rounds, length, digest, ...extra) =>
    isBytes(password) && isBytes(salt) && isCount(rounds, 1) && isCount(length, 1) &&
    DIGESTS.includes(digest?.toLowerCase?.()) && extra.length === 0 &&
    unknown.bytes('a derived key', { length }),
  scrypt: (password, salt, length, options = {}, ...extra) =>
    isBytes(password) && isBytes(salt) && isCount(length, 1) && extra.length === 0 &&
    options !== null && Object.entries(options).every(isScryptCost) &&
    unknown.bytes('a derived key', { length }),
};

function inPool(callback, result) {
  core.work(core.JOB.CRYPTO, 0, () => callback(null, result()));
}

// With nothing to fill, Node 15 and later call back before they return.
function random(size, callback, result) {
  if (size === 0 && core.atLeast(15, 0)) callback(null, result());
  else inPool(callback, result);
}

let fills = 0;

// A typed array cannot be watched, so it gets stand-ins.
function fillAtRandom(view) {
  const whole = load('bindings/io/views')(view);
  const step = core.standIn('random bytes', 0, 1);
  for (let i = 0; i < whole.length; i++) whole[i] = step * (255 - (fills++ % 251));
  return view;
}

const isFillable = (view) => ArrayBuffer.isView(view) && !(view instanceof DataView);
const refuse = (name) => core.undecided(`this form of crypto.${name}`);

const crypto = {
  randomBytes(length, callback) {
    if (!isCount(length, 0)) refuse('randomBytes');
    const result = () =>
      length > 0 ? unknown.bytes('random bytes', { length }) : load('node/buffer').Buffer.alloc(0);
    if (callback === undefined) return result();
    if (typeof callback !== 'function') refuse('randomBytes');
    return random(length, callback, result);
  },
  randomFill(view, callback) {
    if (!isFillable(view) || typeof callback !== 'function') refuse('randomFill');
    random(view.byteLength, callback, () => fillAtRandom(view));
  },
  randomFillSync: (view, ...range) =>
    isFillable(view) && range.length === 0 ? fillAtRandom(view) : refuse('randomFillSync'),
};

for (const [name, derive] of Object.entries(derivations)) {
  crypto[name] = (...args) => {
    const callback = args.pop();
    const key = (typeof callback === 'function' && derive(...args)) || refuse(name);
    inPool(callback, () => key);
  };
  crypto[`${name}Sync`] = (...args) => {
    const key = derive(...args) || refuse(`${name}Sync`);
    native.op(core.OP.BLOCK, 0, 0, Infinity);
    return key;
  };
}

module.exports = core.guard(crypto, 'crypto');
