// What TextEncoder and TextDecoder stand on. Which binding has each depends on the version.
const core = load('loop/core');
const { part, throwCoded } = load('bindings/common');
const { encode, encodeWithin, decode, unfinished, after } = load('bindings/buffer/codecs');

const FLUSH = 1, FATAL = 2, IGNORE_BOM = 4; // The flags of a converter.
const BUFFERS = [native.CLASS.ArrayBuffer, native.CLASS.SharedArrayBuffer];
const NAMES = { 'utf-8': 'utf8', 'utf-16le': 'utf16le' };

function checked(input) {
  const isBytes = ArrayBuffer.isView(input) || BUFFERS.includes(native.classOf(input));
  if (!isBytes) throwCoded(TypeError, 'ERR_INVALID_ARG_TYPE', native.opaque("Node's error text"));
  return part(input);
}

function decodeUTF8(input, keepsBom, fatal) {
  const bytes = checked(input);
  if (fatal && native.decode(bytes, true) === undefined) {
    const message = 'The encoded data was not valid for encoding utf-8';
    throwCoded(TypeError, 'ERR_ENCODING_INVALID_ENCODED_DATA', message);
  }
  const text = decode(bytes, 'utf8');
  return !keepsBom && text[0] === '\ufeff' ? text.slice(1) : text;
}

// Sets `results` to the code units read and the bytes written.
function encodeInto(text, target, results) {
  const bytes = encodeWithin(text, 'utf8', target.byteLength);
  target.set(bytes);
  results[0] = native.decode(bytes).length;
  results[1] = bytes.length;
}

function convert(converter, input, flags) {
  const { encoding, keepsBom, fatal } = converter;
  const bytes = after(converter.held, checked(input));
  const end = bytes.length - (flags & FLUSH ? 0 : unfinished(bytes, encoding)[0]);
  const whole = part(bytes, 0, end);
  const text = encoding === 'utf8' ? decodeUTF8(whole, true, fatal) : decode(whole, encoding);
  const isMalformed = encoding !== 'utf8' && (end % 2 || /\p{Surrogate}/u.test(text));
  if (isMalformed) core.undecided('malformed UTF-16');
  const start = !converter.begun && !keepsBom && text[0] === '\ufeff' ? 1 : 0;
  converter.held = part(bytes, end).slice();
  converter.begun = !(flags & FLUSH) && (converter.begun || text !== '');
  return text.slice(start);
}

module.exports = {
  functions: { decodeUTF8, encodeInto, encodeUtf8String: (text) => encode(text, 'utf8') },
  convert,
  getConverter: (name, flags) => ({
    encoding: NAMES[name] ?? core.undecided(`decoding ${name}`),
    keepsBom: Boolean(flags & IGNORE_BOM),
    fatal: Boolean(flags & FATAL),
    held: new Uint8Array(0),
    begun: false,
  }),
};
