// The state is a buffer of Node's: the bytes of a character that has not ended, and counts of those.
// Source: src/string_decoder.cc.
const { part, decode } = load('bindings/buffer/codecs');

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

function joined(start, rest) {
  if (start.length === 0) return part(rest);
  const bytes = new Uint8Array(start.length + rest.byteLength);
  bytes.set(start);
  bytes.set(part(rest), start.length);
  return bytes;
}

module.exports = ({ encodings, kBufferedBytes, kMissingBytes, kEncodingField }) => ({
  unfinished,
  joined,
  decode(state, chunk) {
    const encoding = encodings[state[kEncodingField]];
    if (typeof chunk === 'string') return chunk;
    if (native.veiled(chunk)) return decode(chunk, encoding);
    const bytes = joined(part(state, 0, state[kBufferedBytes]), chunk);
    [state[kBufferedBytes], state[kMissingBytes]] = unfinished(bytes, encoding);
    const end = bytes.length - state[kBufferedBytes];
    const text = decode(part(bytes, 0, end), encoding);
    state.set(part(bytes, end));
    return text;
  },
  flush(state) {
    const text = decode(part(state, 0, state[kBufferedBytes]), encodings[state[kEncodingField]]);
    state[kBufferedBytes] = state[kMissingBytes] = 0;
    return text;
  },
});
