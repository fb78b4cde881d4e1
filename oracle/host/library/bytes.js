// The basics of Buffer.
const core = load('loop/core');
const { INSPECT, define, lacks, invalidType } = load('library/api');
const { canonical, encode, decode } = load('library/encodings');

const PRINTED_BYTES = 50;
const plain = Uint8Array.prototype;
const arrayBufferOf = (bytes) => Reflect.get(plain, 'buffer', bytes);

function Buffer(source, ...rest) {
  return typeof source === 'number' ? Buffer.alloc(source) : Buffer.from(source, ...rest);
}
Object.setPrototypeOf(Buffer, Uint8Array);
Object.setPrototypeOf(Buffer.prototype, plain);

const create = (...args) => Reflect.construct(Uint8Array, args, Buffer);

function expectBytes(value) {
  if (native.kindOf(value) === 'Proxy') core.unknowable('bytes that cannot be known');
  if (!(value instanceof Uint8Array)) throw invalidType();
  return value;
}

// Node coerces or rejects odd positions differently in each method and version.
function position(value, fallback) {
  if (value === undefined) return fallback;
  if (!Number.isInteger(value) || value < 0) core.undecided('a negative or odd Buffer position');
  return value;
}

function size(value) {
  if (typeof value !== 'number') throw invalidType();
  return position(value);
}

const range = (bytes, start, end) =>
  plain.subarray.call(bytes, position(start, 0), position(end, bytes.length));

function toBytes(value, encoding) {
  if (typeof value === 'number') return Uint8Array.of(value);
  return typeof value === 'string' ? encode(value, encoding) : expectBytes(value);
}

function compare(a, b, ...ranges) {
  if (ranges.length > 0) core.undecided('comparing ranges of Buffers');
  const shared = Math.min(expectBytes(a).length, expectBytes(b).length);
  for (let i = 0; i < shared; i++) if (a[i] !== b[i]) return Math.sign(a[i] - b[i]);
  return Math.sign(a.length - b.length);
}

Object.assign(Buffer, {
  from(source, ...rest) {
    if (typeof source === 'string') return create(encode(source, rest[0]));
    if (source instanceof ArrayBuffer || source instanceof SharedArrayBuffer) {
      if (position(rest[0], 0) + position(rest[1], 0) <= source.byteLength) {
        return create(source, ...rest);
      }
    } else if (Object(source) !== source) throw invalidType();
    if (Array.isArray(source) || source instanceof Uint8Array) return create(source);
    if (source.type === 'Buffer' && Array.isArray(source.data)) return create(source.data);
    return core.undecided('Buffer.from with this kind of argument');
  },
  alloc(length, fill, encoding) {
    const buffer = create(size(length));
    return fill === undefined || length === 0 ? buffer : buffer.fill(fill, 0, length, encoding);
  },
  allocUnsafe: (length) => Buffer.alloc(length, core.standIn('uninitialised memory', 0, 165)),
  isBuffer: (value) => value instanceof Buffer,
  isEncoding: (name) => canonical(name) !== undefined,
  byteLength(value, encoding) {
    if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength;
    if (typeof value !== 'string') return expectBytes(value).length;
    if (encoding !== undefined && canonical(encoding) !== 'utf8') {
      core.undecided('Buffer.byteLength in an encoding other than UTF-8');
    }
    return encode(value).length;
  },
  compare,
  concat(list, length) {
    if (!Array.isArray(list)) throw invalidType();
    const total = list.reduce((sum, part) => sum + expectBytes(part).length, 0);
    const whole = create(list.length === 0 ? 0 : position(length, total));
    list.reduce((at, part) => at + Buffer.prototype.copy.call(part, whole, at), 0);
    return whole;
  },
});
lacks(Buffer, 'Buffer', 'of poolSize allocUnsafeSlow copyBytesFrom');

Object.assign(Buffer.prototype, {
  toString(encoding, start, end) {
    return decode(range(this, start, end), encoding);
  },
  toJSON() {
    return { type: 'Buffer', data: Array.from(this) };
  },
  equals(other) {
    return compare(this, other) === 0;
  },
  compare(...others) {
    return compare(this, ...others);
  },
  slice(start, end) {
    return this.subarray(start, end);
  },
  copy(target, at, start, end) {
    const room = range(expectBytes(target), at);
    if (start > this.length) core.undecided('copying from beyond the end of a Buffer');
    const part = range(range(this, start, end), 0, room.length);
    room.set(part);
    return part.length;
  },
  write(text, ...rest) {
    if (typeof text !== 'string') throw invalidType();
    const bytes = encode(text, typeof rest.at(-1) === 'string' ? rest.pop() : undefined);
    const at = position(rest[0], 0);
    if (bytes.length > Math.min(position(rest[1], Infinity), this.length - at)) {
      core.undecided('writing more text than fits in a Buffer');
    }
    this.set(bytes, at);
    return bytes.length;
  },
  fill(value, ...rest) {
    const pattern = toBytes(value, typeof rest.at(-1) === 'string' ? rest.pop() : undefined);
    if (pattern.length === 0 || rest[1] > this.length) core.undecided('this form of Buffer.fill');
    const part = range(this, rest[0], rest[1]);
    if (pattern.length === 1) plain.fill.call(part, pattern[0]);
    else for (let i = 0; i < part.length; i++) part[i] = pattern[i % pattern.length];
    return this;
  },
  indexOf(value, from, ...encoding) {
    const needle = decode(toBytes(value), 'latin1');
    if (encoding.length > 0) core.undecided('searching a Buffer in an encoding');
    return decode(this, 'latin1').indexOf(needle, position(from, 0));
  },
  includes(...args) {
    return this.indexOf(...args) >= 0;
  },
});

define(Buffer.prototype, INSPECT, function () {
  const extra = this.length - PRINTED_BYTES;
  if (Reflect.ownKeys(this).length > this.length) core.undecided('printing a Buffer with fields');
  const shown = decode(range(this, 0, PRINTED_BYTES), 'hex').replace(/..(?!$)/g, '$& ');
  if (extra <= 0) return `<Buffer ${shown}>`;
  const more = core.atLeast(12, 0) ? `${extra} more byte${extra > 1 ? 's' : ''}` : '';
  return `<Buffer ${shown} ... ${more}>`;
});

// Small Buffers are cut from a shared pool, at an offset that depends on Node's own allocations.
lacks(Buffer.prototype, 'Buffer', 'buffer byteOffset parent offset inspect toLocaleString');
lacks(Buffer.prototype, 'Buffer', 'lastIndexOf swap16 swap32 swap64');

const FIELDS = { Int8: 1, Int16: 2, Int32: 4, UInt8: 1, UInt16: 2, UInt32: 4, Float: 4, Double: 8 };
for (const [field, width] of Object.entries(FIELDS)) {
  const type = { Float: 'Float32', Double: 'Float64' }[field] ?? field.replace('UI', 'Ui');
  const view = (bytes, at = 0) => {
    if (position(at) + width > bytes.length) core.undecided('a position beyond a Buffer');
    return new DataView(arrayBufferOf(bytes), Reflect.get(plain, 'byteOffset', bytes) + at);
  };
  for (const order of width === 1 ? [''] : ['BE', 'LE']) {
    Buffer.prototype[`read${field}${order}`] = function (at) {
      return view(this, at)[`get${type}`](0, order === 'LE');
    };
    Buffer.prototype[`write${field}${order}`] = function (value, at = 0) {
      const target = view(this, at);
      target[`set${type}`](0, value, order === 'LE');
      if (field.includes('Int') && target[`get${type}`](0, order === 'LE') !== value) {
        core.undecided('writing a number that does not fit its Buffer field');
      }
      return at + width;
    };
  }
}
// The remaining read and write methods, and whatever else a version adds.
Object.setPrototypeOf(
  Buffer.prototype,
  new Proxy(Object.create(plain), {
    get(target, key, receiver) {
      if (typeof key === 'string' && /^(read|write)[A-Z]|[a-z\d](Slice|Write)$/.test(key)) {
        core.undecided(`Buffer.${key}`);
      }
      return Reflect.get(target, key, receiver);
    },
  }),
);

module.exports = { Buffer };
