// What TextEncoder and TextDecoder stand on. Which binding has each function depends on the version.
const core = load('loop/core');
const library = load('library/modules');
const { part, encode, decode } = load('bindings/buffer/codecs');

const FLUSH = 1, FATAL = 2, IGNORE_BOM = 4; // The flags of a converter.
const NAMES = { 'utf-8': 'utf8', 'utf-16le': 'utf16le' };

function checked(input) {
  if (ArrayBuffer.isView(input) || /ArrayBuffer]$/.test(Object.prototype.toString.call(input))) return part(input);
  const error = new TypeError(native.opaque("the text of Node's error"));
  throw Object.assign(error, { code: 'ERR_INVALID_ARG_TYPE' });
}

function decodeUTF8(input, keepsBom, fatal) {
  const bytes = checked(input);
  if (fatal && native.decode(bytes, true) === undefined) {
    const error = new TypeError('The encoded data was not valid for encoding utf-8');
    throw Object.assign(error, { code: 'ERR_ENCODING_INVALID_ENCODED_DATA' });
  }
  const text = decode(bytes, 'utf8');
  return !keepsBom && text[0] === '\ufeff' ? text.slice(1) : text;
}

// Sets `results` to the code units read and the bytes written.
function encodeInto(text, target, results) {
  const bytes = encode(text, 'utf8');
  let count = Math.min(bytes.length, target.byteLength);
  while (count < bytes.length && (bytes[count] & 0xc0) === 0x80) count--;
  target.set(part(bytes, 0, count));
  results[0] = native.decode(part(bytes, 0, count)).length;
  results[1] = count;
}

function convert(converter, input, flags) {
  const { joined, unfinished } = library.binding('string_decoder');
  const { encoding, keepsBom, fatal } = converter;
  const bytes = joined(converter.held, checked(input));
  const end = bytes.length - (flags & FLUSH ? 0 : unfinished(bytes, encoding)[0]);
  const whole = part(bytes, 0, end);
  const text = encoding === 'utf8' ? decodeUTF8(whole, true, fatal) : decode(whole, encoding);
  if (encoding !== 'utf8' && (end % 2 || /\p{Surrogate}/u.test(text))) core.undecided('malformed UTF-16');
  const start = !converter.begun && !keepsBom && text[0] === '\ufeff' ? 1 : 0;
  converter.held = part(bytes, end).slice();
  converter.begun = !(flags & FLUSH) && (converter.begun || text !== '');
  return text.slice(start);
}

module.exports = {
  decodeUTF8,
  encodeInto,
  encodeUtf8String: (text) => encode(text, 'utf8'),
  convert,
  getConverter: (name, flags) => ({
    encoding: NAMES[name] ?? core.undecided(`decoding ${name}`),
    keepsBom: Boolean(flags & IGNORE_BOM),
    fatal: Boolean(flags & FATAL),
    held: new Uint8Array(0),
    begun: false,
  }),
};
