// Source: src/node_buffer.cc.
const { buffers, part, throwCoded } = load('bindings/common');
const { encode, encodeWithin, decode } = load('bindings/buffer/codecs');
const web = load('bindings/buffer/web');

const { Uint8Array } = globalThis;
const { min, max } = Math;
const { compareBytes } = native;
const NO_BYTES = -1, OUT_OF_BOUNDS = -2; // Why fill failed.
const ONE_DIGIT_LEFT = -1, INVALID_CHARACTER = -2; // Why atob failed.

const outOfRange = () => throwCoded(RangeError, 'ERR_OUT_OF_RANGE', 'Index out of range');
const notText = () => throwCoded(TypeError, 'ERR_INVALID_ARG_TYPE', 'argument must be a string');

function slice(buffer, encoding, start = 0, end = buffer.byteLength) {
  if (start < 0 || end < 0 || start > buffer.byteLength || end > buffer.byteLength) outOfRange();
  return decode(part(buffer, start, end), encoding);
}

function write(buffer, encoding, text, offset = 0, length = Infinity) {
  if (typeof text !== 'string') notText();
  if (offset < 0 || length < 0 || offset > buffer.byteLength) outOfRange();
  const bytes = encodeWithin(text, encoding, min(length, buffer.byteLength - offset));
  part(buffer).set(bytes, offset);
  return bytes.length;
}

// Some versions call these as methods of the Buffer, others with the Buffer first.
const methods = {};
for (const name of ['ascii', 'base64', 'base64url', 'latin1', 'hex', 'ucs2', 'utf8']) {
  const either = (act) => function (...args) {
    const buffer = ArrayBuffer.isView(args[0]) ? args.shift() : this;
    return act(buffer, name === 'ucs2' ? 'utf16le' : name, ...args);
  };
  methods[`${name}Slice`] = either(slice);
  methods[`${name}Write`] = methods[`${name}WriteStatic`] = either(write);
}

function indexOfBuffer(buffer, needle, offset, encoding, forward, end = buffer.byteLength) {
  const bytes = part(buffer, 0, min(end, buffer.byteLength));
  const step = typeof encoding === 'number' && encode('a', encoding).length === 2 ? 2 : 1;
  const length = needle.byteLength - (needle.byteLength % step);
  const sought = part(needle, 0, length);
  const from = Math.trunc(offset < 0 ? offset + buffer.byteLength : offset);
  if (needle.byteLength === 0) return min(max(from, 0), bytes.length);
  let at = forward ? max(from, 0) : min(from, bytes.length - length);
  at -= at % step;
  for (; length > 0 && at >= 0 && at + length <= bytes.length; at += forward ? step : -step) {
    if (bytes[at] === sought[0] && !compareBytes(part(bytes, at, at + length), sought)) return at;
  }
  return -1;
}

function fill(buffer, value, start, end, encoding) {
  if (start > end || end > buffer.byteLength) return OUT_OF_BOUNDS;
  if (typeof value === 'string') return fill(buffer, encode(value, encoding), start, end);
  const pattern = ArrayBuffer.isView(value) ? part(value) : [value & 255];
  if (pattern.length === 0) return end > start ? NO_BYTES : undefined;
  const bytes = part(buffer, start, end);
  if (pattern.length === 1) bytes.fill(pattern[0]);
  else for (let i = 0; i < bytes.length; i++) bytes[i] = pattern[i % pattern.length];
  return undefined;
}

const swapper = (width) => (buffer) => {
  for (let at = 0; at < buffer.length; at += width) part(buffer, at, at + width).reverse();
  return buffer;
};

function copyBytes(source, target, targetStart, sourceStart, count) {
  part(target).set(part(source, sourceStart, sourceStart + count), targetStart);
  return count;
}

// The standard's forgiving decoding.
function atob(text) {
  const spaceless = text.replace(/[\t\n\f\r ]/g, '');
  const digits = spaceless.length % 4 ? spaceless : spaceless.replace(/==?$/, '');
  if (/[^A-Za-z0-9+/]/.test(digits)) return INVALID_CHARACTER;
  if (digits.length % 4 === 1) return ONE_DIGIT_LEFT;
  return decode(encode(digits, 'base64'), 'latin1');
}

module.exports = {
  ...methods,
  ...web.functions,
  fill,
  indexOfBuffer,
  indexOfString: (buffer, text, offset, encoding, ...rest) =>
    indexOfBuffer(buffer, encode(text, encoding), offset, encoding, ...rest),
  indexOfNumber: (buffer, byte, offset, ...rest) =>
    indexOfBuffer(buffer, Uint8Array.of(byte), offset, undefined, ...rest),
  byteLengthUtf8: (text) => native.encode(text).byteLength,
  byteLengthUtf8Fast: () => -1, // Ask the other.
  compare: compareBytes,
  compareOffset: (source, target, targetStart, sourceStart, targetEnd, sourceEnd) =>
    compareBytes(part(source, sourceStart, sourceEnd), part(target, targetStart, targetEnd)),
  copy: copyBytes,
  copyArrayBuffer: (target, targetStart, source, sourceStart, count) =>
    void copyBytes(source, target, targetStart, sourceStart, count),
  swap16: swapper(2),
  swap32: swapper(4),
  swap64: swapper(8),
  isUtf8: (bytes) => native.decode(bytes, true) !== undefined,
  isAscii: (bytes) => part(bytes).every((byte) => byte < 0x80),
  stringLengthUtf8: (bytes) => native.decode(bytes).length,
  atob,
  btoa: (text) => (/[^\0-\xff]/.test(text) ? -1 : decode(encode(text, 'latin1'), 'base64')),
  createUnsafeArrayBuffer: (size) => new ArrayBuffer(size),
  createFromString: (text, encoding) => buffers().from(encode(text, encoding).buffer),
  getZeroFillToggle: () => [1],
  setDetachKey() {},
  setBufferPrototype() {},
  detachArrayBuffer(buffer) {
    const moved = buffer.slice(0);
    native.detach(buffer);
    return moved;
  },
};
