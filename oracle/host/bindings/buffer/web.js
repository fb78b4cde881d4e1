// What TextEncoder and TextDecoder stand on. Which binding has each depends on the version.
const core = load('loop/core');
const { part, throwCoded } = load('bindings/common');
const { encode, encodeWithin, decode, unfinished, after } = load('bindings/buffer/codecs');

const FLUSH = 1, FATAL = 2, IGNORE_BOM = 4; // The flags of a converter.
const BUFFERS = [native.CLASS.ArrayBuffer, native.CLASS.SharedArrayBuffer];
const NAMES = { 'utf-8': 'utf8', 'utf-16le': 'utf16le' };

const withoutMark = (text, keeps) => (!keeps && text[0] === '\ufeff' ? text.slice(1) : text);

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
  return withoutMark(decode(bytes, 'utf8'), keepsBom);
}

// Sets `results` to the code units read and the bytes written.
function encodeInto(text, target, results) {
  const bytes = encodeWithin(text, 'utf8', target.byteLength);
  target.set(bytes);
  results[0] = native.decode(bytes).length;
  results[1] = bytes.length;
}

// Whether some character starts with these bytes of UTF-8.
const canGoOn = (held) => !(held[0] < 0xc2 || held[0] > 0xf4) && native.decode(held).length < 2;

function convert(converter, input, flags) {
  const { encoding, keepsBom, fatal, begun } = converter;
  const bytes = after(converter.held, checked(input));
  const end = bytes.length - (flags & FLUSH ? 0 : unfinished(bytes, encoding)[0]);
  const whole = part(bytes, 0, end);
  const text = encoding === 'utf8' ? decodeUTF8(whole, true, fatal) : decode(whole, encoding);
  converter.held = part(bytes, end).slice();
  const isBad = encoding === 'utf8' ? !canGoOn(converter.held) : end % 2 || /\p{Cs}/u.test(text);
  if (isBad) core.undecided('malformed text in a stream');
  converter.begun = !(flags & FLUSH) && (begun || text !== '');
  return withoutMark(text, begun || keepsBom);
}

module.exports = {
  functions: { decodeUTF8, encodeInto, encodeUtf8String: (text) => encode(text, 'utf8') },
  convert,
  getConverter: (name, flags) => ({
    encoding: NAMES[name] ?? core.undecided(`decoding ${name}`),
    keepsBom: Boolean(flags & IGNORE_BOM),
    fatal: Boolean(flags & FATAL),
    held: new Uint8Array(0),
  }),
};
