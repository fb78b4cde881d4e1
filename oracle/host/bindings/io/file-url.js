// URL, as far as naming a file takes: new URL(import.meta.url), or a plain path relative to one.
const core = load('loop/core');
const { lacks, unprintable } = load('library/api');

// These characters need no escaping, so the URL keeps them as they are.
const PLAIN_PATH = /^(?!.*\/\/)[\w.@+~=,/-]+$/;
const FILE_URL = /^file:\/\/(?!.*\/\/)(\/([\w.@+~=,/-]|%(?!2[eEfF])[\da-fA-F]{2})*)$/;
const refuse = () => core.undecided('a URL other than that of a file');

function withoutDots(path) {
  const parts = [];
  for (const part of path.split('/').slice(1)) {
    if (part === '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  if (/\/\.\.?$/.test(path)) parts.push('');
  return `/${parts.join('/')}`;
}

class URL {
  #path;

  constructor(input, base) {
    const text = `${base ?? input}`;
    const path = FILE_URL.exec(text)?.[1] ?? refuse();
    if (base === undefined) {
      this.#path = withoutDots(path);
    } else if (typeof input === 'string' && PLAIN_PATH.test(input)) {
      const folder = input[0] === '/' ? '' : withoutDots(path).replace(/[^/]*$/, '');
      this.#path = withoutDots(folder + input);
    } else {
      refuse();
    }
  }

  set pathname(value) {
    refuse();
  }

  get pathname() {
    return this.#path;
  }

  set href(value) {
    refuse();
  }

  get href() {
    return `file://${this.#path}`;
  }

  toString() {
    return this.href;
  }
}
lacks(URL.prototype, 'URL', 'origin protocol username password host hostname port search hash');
lacks(URL.prototype, 'URL', 'searchParams toJSON');
lacks(URL, 'URL', 'canParse parse createObjectURL revokeObjectURL');
unprintable(URL.prototype, 'a URL');

module.exports = { URL };
