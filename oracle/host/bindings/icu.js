// Source: src/node_i18n.cc.
const core = load('loop/core');
const { getConverter, convert } = load('bindings/buffer/web');
const { toASCII, toUnicode } = load('bindings/url');

const NO_WIDTH = /(?!\xad)[\p{Cc}\p{Cf}\p{Me}\p{Mn}\p{Emoji_Modifier}]/u;
const WIDE = RegExp(String.raw`[\p{Emoji_Presentation}\u1100-\u115f\u3000-\u303e\u3041-\u3096` +
  String.raw`\u30a0-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7a3\uff01-\uff60]`, 'u');
const NARROW = /[\0-\u10ff\u1200-\u2328\u232b-\u262f\u26a0-\u2e7f\ufffc\ufffd\ufdd0-\ufdef]/;

function widthOf(character) {
  if (NO_WIDTH.test(character)) return 0;
  if (WIDE.test(character)) return 2;
  return NARROW.test(character) ? 1 : core.undecided(`the width of ${character}`);
}

module.exports = {
  toASCII,
  toUnicode,
  getConverter,
  hasConverter: () => true,
  decode: convert,
  getStringWidth: (text) => [...text].reduce((width, character) => width + widthOf(character), 0),
};
