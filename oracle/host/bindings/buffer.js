const bytesOf = (text) => new Uint8Array(native.encode(text));

module.exports = {
  byteLengthUtf8: (text) => bytesOf(text).length,
  createUnsafeArrayBuffer: (size) => new ArrayBuffer(size),
  utf8Slice(start, end) {
    return native.decode(this.subarray(start, end));
  },
  utf8WriteStatic(buffer, text, offset = 0, length) {
    const bytes = bytesOf(text).subarray(0, length);
    buffer.set(bytes, offset);
    return bytes.length;
  },
};
module.exports.setBufferPrototype = () => {};
