// TextEncoder and TextDecoder, for UTF-8, and the base64 globals.
const core = load('loop/core');
const { lacks, unprintable, knownOptions } = load('library/api');
const { canonical, encode, decode } = load('library/encodings');

class TextEncoder {
  get encoding() {
    return 'utf-8';
  }
  encode(text = '') {
    return encode(`${text}`);
  }
}
lacks(TextEncoder.prototype, 'TextEncoder', 'encodeInto');
unprintable(TextEncoder.prototype, 'a TextEncoder');

class TextDecoder {
  constructor(label = 'utf-8', options = undefined) {
    if (canonical(label) !== 'utf8') core.undecided('TextDecoder for anything but UTF-8');
    knownOptions(options, 'TextDecoder', []);
  }
  get encoding() {
    return 'utf-8';
  }
  decode(bytes = new Uint8Array(), options = undefined) {
    knownOptions(options, 'TextDecoder.decode', []);
    if (!(bytes instanceof Uint8Array || bytes instanceof ArrayBuffer)) {
      core.undecided('TextDecoder.decode of this value');
    }
    return decode(new Uint8Array(bytes)).replace(/^\ufeff/, '');
  }
}
lacks(TextDecoder.prototype, 'TextDecoder', 'fatal ignoreBOM');
unprintable(TextDecoder.prototype, 'a TextDecoder');

function btoa(value) {
  const text = `${value}`;
  if (/[^\0-\xff]/.test(text)) core.undecided('btoa of text beyond Latin-1');
  return decode(encode(text, 'latin1'), 'base64');
}

function atob(value) {
  const text = `${value}`;
  const bytes = encode(text, 'base64');
  if (decode(bytes, 'base64') !== text) core.undecided('atob of irregular base64');
  return decode(bytes, 'latin1');
}

module.exports = { TextEncoder, TextDecoder, btoa, atob };
