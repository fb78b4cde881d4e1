// Text to bytes and back, in Node's encodings.
const core = load('loop/core');
const library = load('library/modules');

const { encodeUnits, decodeUnits } = native;
const { Uint8Array } = globalThis;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const HEX = '0123456789abcdef';

// The value of each digit by its code, plus one.
function valuesOf(...alphabets) {
  const values = new Uint8Array(256);
  for (const digits of alphabets) for (let i = 0; i < digits.length; i++) values[digits.charCodeAt(i)] = i + 1;
  return values;
}
const BASE64_VALUES = valuesOf(`${DIGITS}+/`, `${DIGITS}-_`);
const HEX_VALUES = valuesOf(HEX, HEX.toUpperCase());

function toDigits(bytes, digits, bits, pad) {
  let text = '';
  for (let bit = 0; bit < bytes.length * 8; bit += bits) {
    const pair = (bytes[bit >> 3] << 8) | bytes[(bit >> 3) + 1];
    text += digits[(pair >> (16 - bits - (bit & 7))) & (digits.length - 1)];
  }
  while (pad && text.length % 4) text += pad;
  return text;
}

// Base64 skips what is no digit, up to its padding. Hex stops there.
function fromDigits(text, values, bits) {
  const codes = new Uint8Array(encodeUnits(text, 1));
  const bytes = new Uint8Array((codes.length * bits) >> 3);
  let count = 0;
  for (let i = 0, held = 0, heldBits = 0; i < codes.length; i++) {
    if (!values[codes[i]] && (bits === 4 || text[i] === '=')) break;
    if (!values[codes[i]]) continue;
    held = ((held << bits) | (values[codes[i]] - 1)) & 0xffff;
    if ((heldBits += bits) >= 8) bytes[count++] = held >> (heldBits -= 8);
  }
  return part(bytes, 0, count);
}

// The bytes of a view or an ArrayBuffer, from `start` to `end`.
function part(view, start = 0, end = view.byteLength) {
  if (!ArrayBuffer.isView(view)) return new Uint8Array(view, start, end - start);
  return new Uint8Array(view.buffer, view.byteOffset + start, Math.max(end - start, 0));
}

const units = (width, mask) => ({
  encode: (text) => new Uint8Array(encodeUnits(text, width)),
  decode: (bytes) => decodeUnits(bytes, width, mask),
});
const base64 = (digits, pad) => ({
  encode: (text) => fromDigits(text, BASE64_VALUES, 6),
  decode: (bytes) => toDigits(bytes, digits, 6, pad),
});

const codecs = {
  __proto__: null,
  utf8: { encode: (text) => new Uint8Array(native.encode(text)), decode: (bytes) => native.decode(bytes) },
  ascii: units(1, 0x7f),
  latin1: units(1, 0xff),
  utf16le: units(2, 0xffff),
  base64: base64(`${DIGITS}+/`, '='),
  base64url: base64(`${DIGITS}-_`),
  hex: { encode: (text) => fromDigits(text, HEX_VALUES, 4), decode: (bytes) => toDigits(bytes, HEX, 4) },
};

// By one of its names, or by the number that C++ has for it.
function codecOf(encoding = 'utf8') {
  const name = typeof encoding === 'number' ? library.binding('string_decoder').encodings[encoding] : encoding;
  return codecs[name] ?? codecs[library.require('internal/util').normalizeEncoding(name)] ?? codecs.utf8;
}

// Text made of unknowable bytes is opaque. Random ones are read, which makes the run a sample.
function decode(bytes, encoding) {
  const unknown = native.veiled(bytes);
  const hidden = unknown && (unknown !== 'random bytes' || core.settings.mask);
  return hidden ? native.opaque(unknown) : codecOf(encoding).decode(bytes);
}

module.exports = { part, decode, encode: (text, encoding) => codecOf(encoding).encode(text) };
