const { functions } = load('bindings/buffer/web');
const { toASCII, toUnicode } = load('bindings/url');

module.exports = ({ encodeIntoResults }) => ({
  ...functions,
  toASCII,
  toUnicode,
  encodeInto: (text, target) => functions.encodeInto(text, target, encodeIntoResults),
});
