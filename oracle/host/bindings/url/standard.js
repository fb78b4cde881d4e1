// The URL standard's parser, from the packages whatwg-url and tr46, and what their files require.
const core = load('loop/core');

// International domain names need large tables, which a plain name does not.
const PLAIN_DOMAIN = /^(?!.*xn--)[\w.-]*$/i;
const RULES = { checkBidi: true, checkJoiners: true };
const toASCII = (domain) =>
  (PLAIN_DOMAIN.test(domain) ? domain.toLowerCase() : load('packages/tr46').toASCII(domain, RULES));
const toUnicode = (domain) =>
  (PLAIN_DOMAIN.test(domain) ? domain : load('packages/tr46').toUnicode(domain, RULES).domain);

const { URL_ESCAPES_MORE: ESCAPES_MORE } = core.facts;
const CARET = '^'.charCodeAt(0);
const REPLACED = {
  __proto__: null,
  tr46: () => ({ toASCII }),
  encoding: () => ({
    utf8Encode: (text) => new Uint8Array(native.encode(text)),
    utf8DecodeWithoutBOM: native.decode,
  }),
  'percent-encoding'() {
    const sets = load('packages/percent-encoding');
    if (ESCAPES_MORE) return sets;
    return { ...sets, isPathPercentEncode: (c) => c !== CARET && sets.isPathPercentEncode(c) };
  },
  // Node has search parameters of its own.
  urlencoded: () => ({ parseUrlencodedString: () => [] }),
  URLSearchParams: () => ({}),
};

function require(path) {
  const [, name] = /([\w-]+)(\.js|\.json|\/)?$/.exec(path);
  return REPLACED[name] ? REPLACED[name]() : load(`packages/${name}`);
}

function record(input, baseURL) {
  if (native.isOpaque(input)) core.unknowable('a URL made of text that cannot be known');
  const url = require('url-state-machine').basicURLParse(input, { baseURL });
  const isOdd = typeof url?.path === 'string' && / [?#]/.test(input) && !ESCAPES_MORE;
  return isOdd ? core.undecided('a URL whose opaque path ends in a space') : url;
}

// An object with the standard's accessors, or undefined if the text is no URL.
function parse(input, base) {
  const baseURL = base === undefined ? undefined : record(base);
  const url = baseURL !== null && record(input, baseURL);
  if (!url) return undefined;
  const { prototype } = require('URL-impl').implementation;
  return { __proto__: prototype, _url: url, _query: { _list: [] } };
}

module.exports = { require, parse, toASCII, toUnicode };
