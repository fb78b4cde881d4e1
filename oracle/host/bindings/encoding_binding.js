const { decodeUTF8, encodeInto, encodeUtf8String } = load('bindings/buffer/web');
const { toASCII, toUnicode } = load('bindings/url');

module.exports = ({ encodeIntoResults }) => ({
  toASCII,
  toUnicode,
  decodeUTF8,
  encodeUtf8String,
  encodeInto: (text, target) => encodeInto(text, target, encodeIntoResults),
});
