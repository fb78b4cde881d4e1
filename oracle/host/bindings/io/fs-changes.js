// File calls that write. They change the overlay and never the disk.
const core = load('loop/core');
const files = load('bindings/io/files');
const { checkEncoding, namesIn } = load('bindings/io/fs-reads');

const { overlay } = files;
let temporaryFolders = 0;

// Returns text or a view as bytes of our own, or undefined when they are unknowable.
function bytesOf(data, encoding) {
  checkEncoding(encoding);
  if (typeof data === 'string') {
    if (!encoding || encoding === 'utf8') return new Uint8Array(native.encode(data));
    return new Uint8Array(load('node/buffer').Buffer.from(data, encoding));
  }
  if (load('bindings/io/unknown').is(data)) return undefined;
  if (ArrayBuffer.isView(data)) return load('bindings/io/views')(data).slice();
  return core.undecided('writing what is neither a string nor a buffer');
}

// Puts `bytes` into a file at `position`. Open descriptors share the node, so it changes in place.
function splice(node, position, bytes) {
  const old = files.contentOf(node);
  node.real = node.bytes = node.size = undefined;
  if (old === undefined || bytes === undefined) return;
  node.size = Math.max(old.length, position + bytes.length);
  node.bytes = new Uint8Array(node.size);
  node.bytes.set(old);
  node.bytes.set(bytes, position);
}

// Returns what is at a path about to be made: a node, or undefined. `fail` takes an error code.
function target(operation, path, fail) {
  const node = files.find(operation.claim(path, 'change'));
  if (typeof node !== 'string') return node;
  if (node !== 'ENOENT') fail(node);
  if (files.policy !== 'assumed' && !files.find(files.parentOf(path)).directory) fail(node);
  return undefined;
}

// Opens a file for writing with a flag such as 'w', 'ax' or 'r+', and returns its node.
function create(operation, path, flag) {
  if (!/^(r\+|[wa]x?\+?)$/.test(flag)) core.undecided(`the file flag ${flag}`);
  const fail = (code) => operation.fail(code, 'open', path);
  const resolved = files.absolute(path);
  const found = target(operation, resolved, fail);
  if (found && flag.includes('x')) fail('EEXIST');
  if (found?.directory) fail('EISDIR');
  const node = found ?? (flag === 'r+' ? operation.existing(path, 'open') : { directory: false });
  if (flag[0] === 'w' || (!found && flag[0] === 'a')) {
    Object.assign(node, { real: undefined, bytes: new Uint8Array(0), size: 0 });
  }
  overlay.set(resolved, node);
  return node;
}

const writeFileAs = (job, defaultFlag) => (operation, path, data, options) => {
  const { encoding, flag } = files.optionsOf(options, 'fs.writeFile', ['encoding', 'flag']);
  const bytes = bytesOf(data, encoding);
  if (typeof path === 'number') {
    if (operation.pooled) core.undecided('fs.writeFile on a descriptor');
    load('bindings/io/fs-descriptors').write(operation, path, bytes ?? data);
    return;
  }
  const mode = flag || defaultFlag;
  const node = create(operation, path, mode);
  splice(node, mode[0] === 'a' ? node.size : 0, bytes);
  operation.job = job;
  operation.bytes = bytes?.length ?? 1;
};

function mkdir(operation, path, options) {
  const { recursive } = files.optionsOf(options, 'fs.mkdir', ['recursive']);
  const fail = (code) => operation.fail(code, 'mkdir', path);
  const resolved = files.absolute(path);
  if (recursive) return mkdirWithParents(operation, resolved, path);
  if (target(operation, resolved, fail)) fail('EEXIST');
  overlay.set(resolved, { directory: true });
  return undefined;
}

// The first folder made. The measured builds spell it as the program did; Node does not promise it.
function firstMade(given, missing) {
  const what = 'the result of a recursive fs.mkdir';
  if (native.settings.mask) return load('bindings/io/unknown').primitive(what);
  const spelt = typeof given === 'string' ? given : missing[0];
  const below = new RegExp(`(/+[^/]+){${missing.length - 1}}/*$`);
  const first = missing.length > 1 ? spelt.replace(below, '') : spelt;
  if (files.absolute(first) !== missing.at(-1)) core.undecided('this recursive fs.mkdir');
  return core.standIn(what, first, missing.at(-1));
}

function mkdirWithParents(operation, path, given) {
  const missing = [];
  let node;
  for (let at = path; (node = files.find(at)) === 'ENOENT'; at = files.parentOf(at)) {
    missing.push(operation.claim(at, 'change'));
  }
  operation.claim(path, 'read');
  if (!node.directory || (operation.pooled && missing.length !== 1)) {
    core.undecided('this recursive fs.mkdir');
  }
  for (const folder of missing) overlay.set(folder, { directory: true });
  if (missing.length === 0 || !core.atLeast(12, 17)) return undefined;
  return firstMade(given, missing);
}

function mkdtemp(operation, prefix) {
  if (typeof prefix !== 'string') core.undecided('this form of fs.mkdtemp');
  const serial = String(temporaryFolders++).padStart(3, '0');
  const path = prefix + core.standIn('the name of a temporary folder', 'aZq', 'Zb7') + serial;
  const resolved = files.absolute(path);
  target(operation, resolved, () => core.undecided('a failing fs.mkdtemp'));
  overlay.set(resolved, { directory: true });
  return path;
}

function remove(path) {
  for (const other of overlay.keys()) if (files.isBelow(other, path)) overlay.delete(other);
  overlay.set(path, 'ENOENT');
}

function unlink(operation, path) {
  const node = operation.existing(path, 'unlink', 'change');
  if (node.directory) operation.fail('EISDIR', 'unlink', path);
  remove(files.absolute(path));
}

function rmdir(operation, path, options) {
  files.optionsOf(options, 'fs.rmdir', []);
  const node = operation.existing(path, 'rmdir', 'change');
  if (!node.directory) operation.fail('ENOTDIR', 'rmdir', path);
  const names = namesIn(node, files.absolute(path)) ?? core.unknowable('the names in a folder');
  if (names.length > 0) operation.fail('ENOTEMPTY', 'rmdir', path);
  remove(files.absolute(path));
}

function rm(operation, path, options) {
  const { force, recursive } = files.optionsOf(options, 'fs.rmSync', ['force', 'recursive']);
  const resolved = operation.claim(files.absolute(path), 'change');
  const node = files.find(resolved);
  if (node === 'ENOENT' && force) return;
  if (typeof node === 'string' || (node.directory && !recursive)) {
    core.undecided('a failing fs.rmSync');
  }
  remove(resolved);
}

// Checks both ends of a rename or copy. Returns the source's node and the destination's path.
function endsOf(operation, syscall, from, to, use) {
  const fail = (code) => operation.fail(code, syscall, from, to);
  const [source, destination] = [files.absolute(from), files.absolute(to)];
  let node = files.find(operation.claim(source, use));
  if (node === 'ENOENT' && files.policy === 'assumed') node = operation.existing(from, syscall);
  if (typeof node === 'string') fail(node);
  const replaced = target(operation, destination, fail);
  if (node.directory || replaced?.directory || source === destination) {
    core.undecided(`${syscall} of a folder, or of a file onto itself`);
  }
  return [node, destination];
}

function rename(operation, from, to) {
  const [node, destination] = endsOf(operation, 'rename', from, to, 'change');
  remove(files.absolute(from));
  overlay.set(destination, node);
}

function copyFile(operation, from, to, mode) {
  if (mode) core.undecided('the mode of fs.copyFile');
  const [node] = endsOf(operation, 'copyfile', from, to, 'read');
  splice(create(operation, to, 'w'), 0, files.contentOf(node));
}

module.exports = {
  bytesOf, copyFile, create, mkdir, mkdtemp, rename, rm, rmdir, splice, unlink, writeFileAs,
};
