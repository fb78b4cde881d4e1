// The state is a buffer of Node's: the bytes of a character that has not ended, and their counts.
// Source: src/string_decoder.cc.
const { part } = load('bindings/common');
const { decode, unfinished, after } = load('bindings/buffer/codecs');

module.exports = ({ encodings, kBufferedBytes, kMissingBytes, kEncodingField }) => ({
  decode(state, chunk) {
    const encoding = encodings[state[kEncodingField]];
    if (typeof chunk === 'string') return chunk;
    if (native.veiled(chunk)) return decode(chunk, encoding);
    const held = state[kBufferedBytes];
    const bytes = after(part(state, 0, held), chunk);
    // Before an odd byte, Node hands on half of a surrogate pair, unless it was holding it already.
    const splits = encoding === 'utf16le' && bytes.length % 2 && (held < 2 || bytes.length > 3);
    [state[kBufferedBytes], state[kMissingBytes]] = splits ? [1, 1] : unfinished(bytes, encoding);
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
