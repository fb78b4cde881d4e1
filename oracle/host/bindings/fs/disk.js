// The files as a program sees them: the real ones, which are only read, under its own changes.
//
// A node has a `type`. One that stands for a real file has its path as `real`, until its content is
// changed. A file may have `bytes`, or `veiled` to say what its unknowable content is, or both if
// the bytes are a shadow. A link has a `target`. A folder has `entries` that hide the real ones,
// and the nearest real folder as its `home`. A `mode` is the one that was asked for.
const core = load('loop/core');
const library = load('library/modules');
const { encode } = load('bindings/buffer/codecs');

const { settings } = core;
const { S_IFMT, S_IFDIR, S_IFREG, S_IFLNK, S_IRWXU, W_OK, X_OK } = library.binding('constants').fs;
const unbound = (method) => Function.prototype.call.bind(method);
const [split, startsWith] = [String.prototype.split, String.prototype.startsWith].map(unbound);
const [splice, join] = [Array.prototype.splice, Array.prototype.join].map(unbound);

const MOST_LINKS = 40; // Linux's MAXSYMLINKS.
const LONGEST_NAME = 255;
const OWNER_SHIFT = 6; // Of the owner's rights in a mode.
const ASSUMED = 'the content of a file';
const root = { type: S_IFDIR, real: '/' };
let untouched = true;

// A system call throws this. It becomes an Error only where the program gets it.
function fail(code) {
  throw { isFailure: true, code };
}

const below = (folder, name) => (folder === '/' ? `/${name}` : `${folder}/${name}`);
const isWithin = (path, folder) => path === folder || startsWith(path, below(folder, ''));
const isFolder = (node) => node.type === S_IFDIR;
const absolute = (path) => (path[0] === '/' ? path : below(settings.cwd, path));

// The node for a real path, or an error's code.
function realNode(path, follow) {
  const found = native.stat(path, !follow);
  if (typeof found === 'string') return found;
  const type = found.mode & S_IFMT;
  if (type !== S_IFDIR && type !== S_IFREG && type !== S_IFLNK) core.unknowable(`the file ${path}`);
  return { type, real: path, size: found.size, target: found.target };
}

// Entries are sorted by name, so that they do not record the order in which they were made.
function indexIn({ entries = [] }, name, start = 0, end = entries.length) {
  while (start < end) {
    const middle = (start + end) >> 1;
    if (entries[middle].name < name) start = middle + 1;
    else end = middle;
  }
  return start;
}

// A node of 'ENOENT' removes the name.
function put(folder, name, node) {
  const index = indexIn(folder, name);
  const replaced = (folder.entries ??= [])[index]?.name === name ? 1 : 0;
  if (node === 'ENOENT' && !folder.real) splice(folder.entries, index, replaced);
  else splice(folder.entries, index, replaced, { name, node });
}

// With `--files assumed`, a name of which nothing is known has the type that the call needs.
function childOf(folder, name, assumedType) {
  const entry = folder.entries?.[indexIn(folder, name)];
  if (entry?.name === name) return entry.node;
  if (name.length > LONGEST_NAME) return 'ENAMETOOLONG';
  if (!folder.real) return 'ENOENT';
  const real = below(folder.real, name);
  const node = realNode(real, false);
  if (node !== 'ENOENT' || !assumedType || settings.files !== 'assumed') return node;
  return assumedType === S_IFDIR ? { type: S_IFDIR, real } : { type: S_IFREG, veiled: ASSUMED };
}

// Follows a path as the kernel does. Gives {folder, name, node, path}, where `path` has no links
// and `node` may be an error's code; `folder` is undefined if the error came before the last name.
// To `keep` the nodes is to make them part of the tree, so that they can be changed or held open.
function walk(path, { follow = true, keep = false, assume, onLink } = {}) {
  if (path === '') return { node: 'ENOENT', path };
  const rest = split(absolute(path), '/');
  let nodes = [root];
  let names = [''];
  const pathWith = (name) => `${join(names, '/')}/${name}`;
  for (let links = 0; rest.length > 0;) {
    const name = splice(rest, 0, 1)[0];
    const folder = nodes[nodes.length - 1];
    if (folder.type !== S_IFDIR) return { node: 'ENOTDIR', path: pathWith(name) };
    if (name === '..' && nodes.length > 1) nodes.length = --names.length;
    if (name === '' || name === '.' || name === '..') continue;
    const last = join(rest, '') === '';
    const node = childOf(folder, name, last ? assume : S_IFDIR);
    if (typeof node === 'string') {
      if (last) return { folder, name, node, path: pathWith(name) };
      return { node, path: pathWith(`${name}/${join(rest, '/')}`) };
    }
    if (keep) put(folder, name, node);
    if (node.type !== S_IFLNK || !(follow || rest.length > 0)) {
      nodes[nodes.length] = node;
      names[names.length] = name;
      continue;
    }
    onLink?.(pathWith(name));
    if (++links > MOST_LINKS) return { node: 'ELOOP', path: pathWith(name) };
    if (node.target[0] === '/') [nodes, names] = [[root], ['']];
    splice(rest, 0, 0, ...split(node.target, '/'));
  }
  const at = nodes.length - 1;
  return { folder: nodes[at - 1], name: names[at], node: nodes[at], path: join(names, '/') || '/' };
}

// The node at a path, or an error's code. Until something changes, the system can find it alone.
function find(path, follow = true, assume) {
  if (untouched && path && settings.files === 'real') return realNode(absolute(path), follow);
  return walk(path, { follow, assume }).node;
}

const existing = (node) => (typeof node === 'string' ? fail(node) : node);

// What a missing right leads to depends on the user, since root needs none.
function needRight(node, right, path) {
  const allowed = node.mode === undefined
    ? !node.real || native.access(node.real, right)
    : ((node.mode >> OWNER_SHIFT) & right) === right;
  if (!allowed) core.unknowable(`the right to use ${path}`);
}

// Like `walk`, for a call that changes what is at the path.
function placeToChange(path, follow = false, assume) {
  const place = walk(path, { follow, keep: true, assume });
  if (!place.folder) fail(place.node === root ? core.undecided('changing /') : place.node);
  if (typeof place.node === 'string' && place.node !== 'ENOENT') fail(place.node);
  const slashed = !follow && /^(.*[^/])\/+$/.exec(path)?.[1];
  if (slashed && find(slashed, false).target) core.undecided('a slash after a link');
  if (/(^|\/)\.\.?\/*$/.test(path) && !follow) place.dots = true;
  untouched = false;
  return place;
}

function setEntry({ folder, name, path, dots }, node) {
  if (dots) core.undecided('changing a path that ends in a dot');
  needRight(folder, W_OK | X_OK, path);
  if (node.type === S_IFDIR) node.home = folder.real ?? folder.home;
  put(folder, name, node);
  return node;
}

const deviceOf = ({ folder }) => native.device(folder.real ?? folder.home);
const needOneDevice = (from, to) =>
  deviceOf(from) === deviceOf(to) || core.unknowable('a move or a link between two file systems');

function changeAttributes(node, path, mode) {
  needRight(node, node.mode === undefined ? W_OK : 0, path);
  if (mode === undefined) return;
  if (isFolder(node) && (mode & S_IRWXU) !== S_IRWXU) core.unknowable(`the right to use ${path}`);
  node.mode = node.exactMode = mode & ~S_IFMT;
}

// Up to `length` bytes of a file that is not veiled.
function bytesOf(node, start = 0, length = node.size) {
  if (node.bytes) return node.bytes.subarray(start, start + length);
  const bytes = native.readFile(node.real, start, length);
  return typeof bytes === 'string' ? fail(bytes) : new Uint8Array(bytes);
}

const textIn = (node, start) =>
  (node.veiled ? native.opaque(node.veiled) : native.decode(bytesOf(node, start)));

// Makes a file `size` bytes long, and its content the program's own.
function resize(node, size) {
  if (node.real && native.stat(node.real).links > 1) core.undecided('changing hard links');
  if (size === 0) node.veiled = undefined;
  if (!node.veiled || node.bytes) {
    const bytes = new Uint8Array(size);
    if (size > 0) bytes.set(bytesOf(node, 0, size));
    node.bytes = bytes;
  }
  node.real = undefined;
  node.size = node.veiled && node.size === undefined ? undefined : size;
}

// Sorted as libuv does, by their bytes; or undefined if they cannot be known.
function namesIn(folder) {
  if (folder.real && settings.files !== 'real') return undefined;
  const real = folder.real ? existing(native.readdir(folder.real)) : [];
  const names = new Set([...real, ...(folder.entries ?? []).map(({ name }) => name)]);
  const present = [...names].filter((name) => childOf(folder, name) !== 'ENOENT');
  return core.sort(present, (a, b) => native.compareBytes(encode(a), encode(b)));
}

module.exports = {
  fail, existing, isWithin, isFolder, childOf, walk, find, bytesOf, textIn, namesIn,
  needRight, needOneDevice, placeToChange, setEntry, changeAttributes, resize,
};
