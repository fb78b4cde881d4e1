const { decodeUTF8, encodeInto, encodeUtf8String } = load('bindings/buffer/web');

module.exports = ({ encodeIntoResults }) => ({
  decodeUTF8,
  encodeUtf8String,
  encodeInto: (text, target) => encodeInto(text, target, encodeIntoResults),
});
