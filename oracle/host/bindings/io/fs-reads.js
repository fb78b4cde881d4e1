// File calls that change nothing. Each takes its Operation, then the arguments of its sync form.
const core = load('loop/core');
const files = load('bindings/io/files');

const UNKNOWABLE_FIELD = /^(r?dev|mode|nlink|[ug]id|ino|size|blksize|blocks|\w+time(Ms)?)$/;

// The host follows links, so lstat (`mayBeLink`) knows only the program's own files.
function statsOf({ directory, size, real }, mayBeLink = false) {
  const known = (value) =>
    mayBeLink && real !== undefined ? core.undecided('telling a link from its target') : value;
  return load('bindings/io/unknown').record('the fields of fs.Stats', (key) => {
    if (key === 'isFile') return () => known(!directory);
    if (key === 'isDirectory') return () => known(directory);
    if (key === 'isSymbolicLink') return () => known(false);
    if (/^is(BlockDevice|CharacterDevice|FIFO|Socket)$/.test(key)) return () => false;
    if (key === 'size' && !directory && size !== undefined) return known(size);
    return UNKNOWABLE_FIELD.test(key) ? load('bindings/io/unknown').field(`stats.${key}`) : undefined;
  });
}

const statCall = (syscall) => (operation, path, options) => {
  const known = operation.pooled || !core.atLeast(15, 3) ? [] : ['throwIfNoEntry'];
  const { throwIfNoEntry = true } = files.optionsOf(options, `fs.${syscall}`, known);
  try {
    return statsOf(operation.existing(path, syscall), syscall === 'lstat');
  } catch (error) {
    if (throwIfNoEntry || error.code !== 'ENOENT') throw error;
    return undefined;
  }
};

function access(operation, path, mode) {
  const EXECUTE = 1;
  if (mode !== undefined && (!Number.isInteger(mode) || mode < 0 || mode > 7 || mode & EXECUTE)) {
    core.undecided('this mode of fs.access');
  }
  operation.existing(path, 'access');
}

// Turns a file's content into what the program receives.
function present(content, encoding) {
  if (content === undefined) {
    return load('bindings/io/unknown')[encoding ? 'primitive' : 'bytes']('the content of a file');
  }
  const { buffer, byteOffset, length } = content;
  const copy = buffer.slice(byteOffset, byteOffset + length);
  if (encoding === 'utf8' || encoding === 'utf-8') return native.decode(copy);
  const bytes = load('node/buffer').Buffer.from(copy);
  return encoding ? bytes.toString(encoding) : bytes;
}

function checkEncoding(encoding) {
  if (!encoding || encoding === 'utf8' || encoding === 'utf-8') return;
  if (!load('node/buffer').Buffer.isEncoding(encoding)) core.undecided('an unknown encoding');
}

const readFileAs = (job) => (operation, path, options) => {
  const { encoding, flag = 'r' } = files.optionsOf(options, 'fs.readFile', ['encoding', 'flag']);
  if (flag !== 'r' || typeof path === 'number') core.undecided('this form of fs.readFile');
  checkEncoding(encoding);
  const node = operation.existing(path, 'open');
  operation.job = job;
  if (node.directory) {
    if (operation.pooled && core.atLeast(26, 0)) core.undecided('fs.readFile of a folder');
    operation.fail('EISDIR', 'read');
  }
  operation.bytes = node.size ?? 1; // A file of unknown size is taken to be small.
  const content = files.contentOf(node);
  return present(content, encoding);
};

function namesIn(node, folder) {
  if (node.real !== undefined && files.policy !== 'real') return undefined;
  if (node.real === undefined && !files.overlay.has(folder)) return undefined;
  const onDisk = node.real === undefined ? [] : native.readdir(node.real);
  if (typeof onDisk === 'string') core.undecided(`the file error ${onDisk}`);
  const names = new Set(onDisk);
  for (const [path, child] of files.overlay) {
    if (files.parentOf(path) !== folder) continue;
    names[child === 'ENOENT' ? 'delete' : 'add'](path.slice(path.lastIndexOf('/') + 1));
  }
  return [...names].sort();
}

function readdir(operation, path, options) {
  const { encoding = 'utf8' } = files.optionsOf(options, 'fs.readdir', ['encoding']);
  if (encoding !== 'utf8' && encoding !== 'utf-8') core.undecided('this encoding in fs.readdir');
  const node = operation.existing(path, 'scandir', 'list');
  if (!node.directory) operation.fail('ENOTDIR', 'scandir', path);
  return namesIn(node, files.absolute(path)) ?? load('bindings/io/unknown').list('the names in a folder');
}

module.exports = {
  access, checkEncoding, lstat: statCall('lstat'), namesIn, present, readdir, readFileAs,
  stat: statCall('stat'), statsOf,
};
