// path, in its POSIX form.
const core = load('loop/core');
const { expectType } = load('library/api');

function text(value) {
  expectType(value, 'string');
  return value;
}

const isAbsolute = (path) => text(path).startsWith('/');

// The segments of a path once `.` and `..` are applied. A relative path keeps its leading `..`.
function segments(path) {
  const kept = [];
  for (const part of path.split('/')) {
    if (part === '' || part === '.') continue;
    if (part === '..' && kept.length > 0 && kept.at(-1) !== '..') kept.pop();
    else if (part !== '..' || !isAbsolute(path)) kept.push(part);
  }
  return kept;
}

function normalize(path) {
  const root = isAbsolute(path) ? '/' : '';
  const body = segments(path).join('/') || (root ? '' : '.');
  return root + body + (body && path.endsWith('/') ? '/' : '');
}

function resolve(...parts) {
  let path = '';
  while (parts.length > 0 && !path.startsWith('/')) {
    const part = text(parts.pop());
    if (part) path = `${part}/${path}`;
  }
  return `/${segments(path.startsWith('/') ? path : `${native.settings.cwd}/${path}`).join('/')}`;
}

function relative(from, to) {
  const [start, end] = [from, to].map((path) => segments(resolve(path)));
  let shared = 0;
  while (shared < start.length && start[shared] === end[shared]) shared++;
  return [...start.slice(shared).fill('..'), ...end.slice(shared)].join('/');
}

// Splits at the last slash that has a name after it; `at` is -1 when there is none.
function split(path) {
  let end = text(path).length;
  while (path[end - 1] === '/') end--;
  const at = end > 0 ? path.lastIndexOf('/', end - 1) : -1;
  return { at, base: path.slice(at + 1, end) };
}

function dirname(path) {
  const { at } = split(path);
  if (at <= 0) return isAbsolute(path) ? '/' : '.';
  return at === 1 && isAbsolute(path) ? '//' : path.slice(0, at);
}

function basename(path, suffix = '') {
  const { base } = split(path);
  if (text(suffix) === '') return base;
  if (suffix.endsWith(base) || suffix.includes('/') || path.endsWith('/')) {
    core.undecided('path.basename with such a suffix');
  }
  return base.endsWith(suffix) ? base.slice(0, -suffix.length) : base;
}

function extname(path) {
  const { base } = split(path);
  const dot = base.lastIndexOf('.');
  return dot > 0 && base !== '..' ? base.slice(dot) : '';
}

function parse(path) {
  const { at, base } = split(path);
  const root = isAbsolute(path) ? '/' : '';
  if (at === 0 && base.startsWith('..')) core.undecided('path.parse of such a path');
  const ext = extname(path);
  const name = base.slice(0, base.length - ext.length);
  return { root, dir: at > 0 ? path.slice(0, at) : root, base, ext, name };
}

function format(parts) {
  expectType(parts, 'object');
  const { root = '', dir, base, name = '', ext = '' } = parts;
  if (ext && !ext.startsWith('.')) core.undecided('path.format with an extension without its dot');
  const folder = dir || root;
  return `${folder}${folder === root ? '' : '/'}${base || name + ext}`;
}

const path = core.guard(
  {
    sep: '/',
    delimiter: ':',
    join: (...parts) => normalize(parts.filter(text).join('/')),
    normalize,
    resolve,
    relative,
    isAbsolute,
    dirname,
    basename,
    extname,
    parse,
    format,
    get posix() {
      return path;
    },
  },
  'path',
);

module.exports = path;
