// Text to bytes and back, in Node's encodings.
const core = load('loop/core');
const library = load('library/modules');
const { part, joined } = load('bindings/common');

const { encodeUnits, decodeUnits } = native;
const { Uint8Array } = globalThis;

const digits = (bits, forUrl) => ({
  encode(text) {
    if (/[^\0-\xff]/.test(text)) core.undecided('a digit beyond Latin-1'); // Releases differ.
    const bytes = new Uint8Array(encodeUnits(text, 1));
    return bytes.slice(0, native.fromDigits(bytes, bits));
  },
  decode: (bytes) => native.toDigits(bytes, bits, forUrl),
});
const units = (width, mask) => ({
  encode: (text) => new Uint8Array(encodeUnits(text, width)),
  decode: (bytes) => decodeUnits(bytes, width, mask),
});

const codecs = {
  __proto__: null,
  utf8: { encode: (text) => new Uint8Array(native.encode(text)), decode: native.decode },
  ascii: units(1, 0x7f),
  latin1: units(1, 0xff),
  utf16le: units(2, 0xffff),
  base64: digits(6),
  base64url: digits(6, true),
  hex: digits(4),
};

// By one of its names, or by the number that C++ has for it. Any other means UTF-8.
function codecOf(name = 'utf8') {
  if (typeof name === 'number') return codecOf(library.binding('string_decoder').encodings[name]);
  if (codecs[name]) return codecs[name];
  return codecs[library.require('internal/util').normalizeEncoding(name)] ?? codecs.utf8;
}

// Text made of unknowable bytes is opaque. Random ones are read, which makes the run a sample.
function decode(bytes, encoding) {
  const losesMarks = native.isOpaque(bytes) && codecOf(encoding) !== codecs.utf8;
  const unknown = losesMarks ? 'text that cannot be known' : native.veiled(bytes);
  const hidden = unknown && (unknown !== 'random bytes' || core.settings.mask);
  return hidden ? native.opaque(unknown) : codecOf(encoding).decode(bytes);
}

const encode = (text, encoding) => codecOf(encoding).encode(text);

// As many whole characters as fit.
function encodeWithin(text, encoding, room) {
  const bytes = encode(text, encoding);
  if (bytes.length <= room) return bytes;
  const start = part(bytes, 0, encoding === 'utf16le' ? room & ~1 : room);
  return encoding === 'utf8' ? part(start, 0, room - unfinished(start, encoding)[0]) : start;
}

// [how many bytes at the end belong to a character that has not ended, how many it still lacks]
function unfinished(bytes, encoding) {
  const { length } = bytes;
  if (encoding.startsWith('base64')) return [length % 3, (3 - (length % 3)) % 3];
  if (encoding === 'utf16le') {
    if (length % 2) return length >= 3 && bytes[length - 2] >> 2 === 0x36 ? [3, 1] : [1, 1];
    return bytes[length - 1] >> 2 === 0x36 ? [2, 2] : [0, 0];
  }
  for (let back = 1; encoding === 'utf8' && back <= 3 && back <= length; back++) {
    const lead = bytes[length - back];
    const whole = lead >> 5 === 6 ? 2 : lead >> 4 === 14 ? 3 : lead >> 3 === 30 ? 4 : 0;
    if (lead >> 6 !== 2) return back < whole ? [back, whole - back] : [0, 0];
  }
  return [0, 0];
}

// A chunk, after such bytes that were held back. Veiled ones are not looked at if there are none.
const after = (held, chunk) => (held.length > 0 ? joined([held, chunk]) : part(chunk));

module.exports = { encode, encodeWithin, decode, unfinished, after };
