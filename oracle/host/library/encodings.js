// Text to bytes and back, in Node's encodings.
const core = load('loop/core');

const NAMES = {
  __proto__: null,
  utf8: 'utf8',
  'utf-8': 'utf8',
  hex: 'hex',
  base64: 'base64',
  base64url: core.atLeast(15, 7) ? 'base64url' : undefined,
  latin1: 'latin1',
  binary: 'latin1',
  ascii: 'ascii',
  utf16le: 'utf16le',
  'utf-16le': 'utf16le',
  ucs2: 'utf16le',
  'ucs-2': 'utf16le',
};
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

const canonical = (name) => (typeof name === 'string' ? NAMES[name.toLowerCase()] : undefined);
const units = (text) => text.split('').map((unit) => unit.charCodeAt(0));
const each = (bytes, convert) => Array.from(bytes, convert).join('');

function toBase64(bytes, digits, pad) {
  let text = '';
  for (let i = 0; i < bytes.length; i += 3) {
    const group = (bytes[i] << 16) | (bytes[i + 1] << 8) | bytes[i + 2];
    const used = Math.min(bytes.length - i, 3) + 1;
    for (let n = 0; n < 4; n++) text += n < used ? digits[(group >> (18 - 6 * n)) & 63] : pad;
  }
  return text;
}

function fromBase64(text) {
  if (!/^[\w+/\s-]*=*\s*$/.test(text)) core.undecided('decoding malformed base64');
  const digits = text.replace(/[\s=]/g, '').replaceAll('-', '+').replaceAll('_', '/');
  const value = (index) => `${DIGITS}+/`.indexOf(digits[index]);
  return Array.from({ length: (digits.length * 6) >> 3 }, (_, i) => {
    const first = Math.floor((i * 8) / 6);
    return ((value(first) << 6) | value(first + 1)) >> (4 - ((i * 8) % 6));
  });
}

// Each longest start of a sequence that does not go on becomes one U+FFFD, as the Encoding standard
// says. The engine decodes only what is well formed in that way.
const TAIL = '[\\x80-\\xbf]';
const START_OF_3 = `(?:\\xe0[\\xa0-\\xbf]|\\xed[\\x80-\\x9f]|[\\xe1-\\xec\\xee\\xef]${TAIL})`;
const START_OF_4 = `(?:\\xf0[\\x90-\\xbf]|\\xf4[\\x80-\\x8f]|[\\xf1-\\xf3]${TAIL})`;
const WHOLE = `[\\xc2-\\xdf]${TAIL}|${START_OF_3}${TAIL}|${START_OF_4}${TAIL}{2}`;
const SEQUENCE = `(${WHOLE})|${START_OF_3}|${START_OF_4}${TAIL}?|[\\x80-\\xff]`;

function fromUtf8(bytes) {
  const decode = (source) => native.decode(new Uint8Array(source).buffer);
  const text = decode(bytes);
  if (!text.includes('\ufffd') && text.isWellFormed()) return text;
  const raw = CODECS.latin1.decode(bytes);
  const mend = (_, whole) => whole ?? '\xef\xbf\xbd';
  return decode(units(raw.replace(new RegExp(SEQUENCE, 'g'), mend)));
}

const CODECS = {
  utf8: {
    encode: native.encode,
    decode: fromUtf8,
  },
  hex: {
    encode(text) {
      if (/[^\0-\xff]/.test(text)) core.undecided('decoding malformed hex');
      return (text.match(/[\da-f]{2}/giy) ?? []).map((pair) => parseInt(pair, 16));
    },
    decode: (bytes) => each(bytes, (byte) => byte.toString(16).padStart(2, '0')),
  },
  base64: { encode: fromBase64, decode: (bytes) => toBase64(bytes, `${DIGITS}+/`, '=') },
  base64url: { encode: fromBase64, decode: (bytes) => toBase64(bytes, `${DIGITS}-_`, '') },
  latin1: { encode: units, decode: (bytes) => each(bytes, (byte) => String.fromCharCode(byte)) },
  ascii: { encode: units, decode: (bytes) => each(bytes, (b) => String.fromCharCode(b & 127)) },
  utf16le: {
    encode: (text) => units(text).flatMap((unit) => [unit, unit >> 8]),
    decode: (bytes) =>
      each({ length: bytes.length >> 1 }, (_, i) =>
        String.fromCharCode(bytes[2 * i] | (bytes[2 * i + 1] << 8)),
      ),
  },
};

function codec(name = 'utf8') {
  if (typeof name !== 'string' || name === '') core.undecided('an encoding that is not a name');
  if (canonical(name)) return CODECS[canonical(name)];
  throw core.error(TypeError, 'ERR_UNKNOWN_ENCODING', `Unknown encoding: ${name}`);
}

module.exports = {
  canonical,
  encode: (text, encoding) => new Uint8Array(codec(encoding).encode(text)),
  decode: (bytes, encoding) => codec(encoding).decode(bytes),
};
