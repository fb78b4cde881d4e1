// Text to bytes and back, in Node's encodings.
const core = load('loop/core');
const library = load('library/modules');
const { part, joined } = load('bindings/common');

const { encodeUnits, decodeUnits } = native;
const { Uint8Array } = globalThis;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const PAD = '=';

// A digit holds `bits`. Both alphabets are read, and the first is written.
function inDigits(bits, digits, others, pad) {
  const values = new Uint8Array(256); // Of each digit, by its code, plus one.
  for (let i = 0; i < digits.length; i++) {
    values[digits.charCodeAt(i)] = values[others.charCodeAt(i)] = i + 1;
  }
  return {
    // Base64 skips what is no digit, up to its padding. Hex stops there.
    encode(text) {
      const codes = new Uint8Array(encodeUnits(text, 1));
      let count = 0;
      for (let i = 0, held = 0, heldBits = 0; i < codes.length; i++) {
        if (!values[codes[i]] && (bits === 4 || text[i] === PAD)) break;
        if (!values[codes[i]]) continue;
        held = (held << bits) | (values[codes[i]] - 1);
        if ((heldBits += bits) >= 8) codes[count++] = held >> (heldBits -= 8);
      }
      return codes.slice(0, count);
    },
    decode(bytes) {
      let text = '';
      for (let bit = 0; bit < bytes.length * 8; bit += bits) {
        const pair = (bytes[bit >> 3] << 8) | bytes[(bit >> 3) + 1];
        text += digits[(pair >> (16 - bits - (bit & 7))) & (digits.length - 1)];
      }
      while (pad && text.length % 4) text += pad;
      return text;
    },
  };
}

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
  base64: inDigits(6, `${DIGITS}+/`, `${DIGITS}-_`, PAD),
  base64url: inDigits(6, `${DIGITS}-_`, `${DIGITS}+/`),
  hex: inDigits(4, '0123456789abcdef', '0123456789ABCDEF'),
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
