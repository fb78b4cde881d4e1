// URLs, as text and the offsets of its parts. Source: src/node_url.cc.
const { throwCoded } = load('bindings/common');
const standard = load('bindings/url/standard');

const OMITTED = 2 ** 32 - 1;
const SCHEMES = ['http:', undefined, 'https:', 'ws:', 'ftp:', 'wss:', 'file:'];
const NOT_SPECIAL = 1;
const SETTERS =
  'protocol host hostname port username password pathname search hash href'.split(' ');
const PARTS =
  /^([^:]*:)(?:(\/\/)(?:([^:@/?#]*)([^@/?#]*)@)?(\[[^\]]*\]|[^:/?#]*)(:\d+)?|(\/\.)(?=\/\/))?/;

// The loaders parse many URLs, which mostly need no parsing: they have no character to escape, and
// dots for a segment only at the start of a relative one.
const PATH = String.raw`(?:/(?!\.\.?(?:/|$))[\w@+=.-]*)+`;
const PLAIN = new RegExp(
  String.raw`^(?:node:[\w/]+|(?:file://|http://(?:localhost|127\.0\.0\.1):[1-5]\d{3,4})${PATH})$`);
const RELATIVE = new RegExp(String.raw`^(\.|\.\.(?:/\.\.)*)(${PATH})$`);
const PLAIN_PATH = new RegExp(`^${PATH}$`);

function hrefOf(input, base) {
  if (base === undefined && !input.includes(':')) return undefined;
  if (base === undefined || PLAIN.test(base)) {
    if (PLAIN.test(input)) return input;
    const relative = base?.startsWith('file:') && RELATIVE.exec(input);
    if (relative) {
      const up = relative[1] === '.' ? 0 : relative[1].split('/').length;
      const folders = base.slice('file://'.length).split('/').slice(0, -1 - up);
      return `file://${folders.join('/')}${relative[2]}`;
    }
  }
  return standard.parse(input, base)?.href;
}

function componentsOf(href) {
  const [{ length: pathStart }, scheme, slashes = '', user, password = '', host = '', port] =
    PARTS.exec(href);
  const userEnd = scheme.length + slashes.length + (user?.length ?? 0);
  const hostStart = userEnd + password.length;
  const hash = href.indexOf('#') >>> 0;
  const search = href.indexOf('?') >>> 0;
  const type = SCHEMES.indexOf(scheme);
  return [scheme.length, userEnd, hostStart, hostStart + (user === undefined ? 0 : 1) + host.length,
    port ? Number(port.slice(1)) : OMITTED, pathStart, search < hash ? search : OMITTED, hash,
    type < 0 ? NOT_SPECIAL : type];
}

let latest; // The URL whose components Node is about to read. It is not kept, so that heaps merge.

function parse(input, base, raise) {
  latest = hrefOf(input, base);
  if (latest !== undefined || !raise) return latest;
  const given = base === undefined ? { input } : { input, base };
  return throwCoded(TypeError, 'ERR_INVALID_URL', 'Invalid URL', given);
}

// Returns false if the URL is unchanged.
function update(href, action, value) {
  const name = SETTERS[action];
  if (name === 'href') return parse(value) ?? false;
  if (value === '' && (name === 'search' || name === 'hash') && PLAIN.test(href)) return false;
  const url = standard.parse(href);
  url[name] = value;
  return url.href !== href && (latest = url.href);
}

function pathToFileURL(path, windows, host) {
  if (!windows && PLAIN_PATH.test(path)) return (latest = `file://${path}`);
  const url = standard.parse('file://');
  url.pathname = (windows ? path.replaceAll('\\', '/') : path).replace(/[\0\t\n\r "#%?[\\\]^|~]/g,
    (c) => `%${c.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`);
  if (windows && host !== undefined) url.hostname = host;
  return (latest = url.href);
}

function format(href, fragment, unicode, search, auth) {
  const url = standard.parse(href);
  if (!fragment) url.hash = '';
  if (!search) url.search = '';
  if (!auth) url.username = url.password = '';
  const { host } = url._url;
  if (unicode && typeof host === 'string') url._url.host = standard.toUnicode(host);
  return url.href;
}

function domainToASCII(domain) {
  const [one, other] = ['ws://x', 'ws://y'].map((href) => standard.parse(href));
  one.hostname = other.hostname = domain;
  return one.hostname === other.hostname ? one.hostname : '';
}

module.exports = {
  parse,
  update,
  format,
  pathToFileURL,
  canParse: (input, base) => hrefOf(input, base) !== undefined,
  getOrigin: (input) => standard.parse(input)?.origin,
  domainToASCII,
  domainToUnicode: (domain) => standard.toUnicode(domainToASCII(domain)),
  toASCII: (domain) => standard.toASCII(domain) ?? '',
  toUnicode: standard.toUnicode,
  get urlComponents() {
    const href = latest;
    latest = undefined;
    return componentsOf(href);
  },
};
