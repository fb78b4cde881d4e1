// File calls on open descriptors.
const core = load('loop/core');
const files = load('bindings/io/files');
const reads = load('bindings/io/fs-reads');

const STDOUT = 1;
const STDERR = 2;
const openFiles = new Map();
let opened = 0;

// An open file. Its calls take an Operation, as those of io/fs-reads do.
class OpenFile {
  position = 0;

  constructor(operation, path, flag = 'r') {
    if (typeof flag !== 'string') core.undecided('numeric file flags');
    this.flag = flag;
    this.path = files.absolute(path);
    this.key = `descriptor ${opened++}`;
    this.node = flag === 'r'
      ? operation.existing(path, 'open')
      : load('bindings/io/fs-changes').create(operation, path, flag);
  }

  // Claims the file, and the descriptor too: moving or closing that is a change to it.
  claim(operation, use, moves) {
    operation.claim(this.path, use);
    operation.claim(this.key, moves ? 'change' : 'read');
    const current = files.overlay.get(this.path);
    if (this.node.real === this.path && current !== undefined && current !== this.node) {
      core.undecided('using a descriptor after its file was changed by name');
    }
  }

  // Returns up to `length` bytes, or undefined when they are unknowable.
  take(operation, length, position) {
    const moves = typeof position !== 'number' || position < 0;
    this.claim(operation, 'read', moves);
    if (this.node.directory) operation.fail('EISDIR', 'read');
    if (this.flag[0] !== 'r' && !this.flag.endsWith('+')) operation.fail('EBADF', 'read');
    const start = moves ? this.position : position;
    const bytes = files.contentOf(this.node)?.slice(start, start + length);
    if (moves && bytes) this.position += bytes.length;
    return bytes;
  }

  put(operation, bytes, position) {
    const moves = typeof position !== 'number' || position < 0;
    this.claim(operation, 'change', moves);
    if (this.flag === 'r') operation.fail('EBADF', 'write');
    const start = this.flag[0] === 'a' ? this.node.size : moves ? this.position : position;
    load('bindings/io/fs-changes').splice(this.node, start, bytes);
    if (moves && bytes) this.position = start + bytes.length;
  }
}

// The real number of a closed descriptor may be in use again, so no error can be promised.
const fileOf = (fd) => openFiles.get(fd) ?? core.undecided('a descriptor that is not open');

function register(file) {
  const fd = core.standIn('a file descriptor', 17 + opened, 40 + 2 * opened);
  openFiles.set(fd, file);
  return fd;
}

function open(operation, path, flag, mode) {
  if (mode !== undefined && mode !== 0o666) core.undecided('the mode of fs.open');
  return register(new OpenFile(operation, path, flag ?? 'r'));
}

function close(operation, fd) {
  operation.claim(fileOf(fd).key, 'change');
  openFiles.delete(fd);
}

function fstat(operation, fd, options) {
  files.optionsOf(options, 'fs.fstat', []);
  const file = fileOf(fd);
  file.claim(operation, 'read', false);
  return reads.statsOf(file.node);
}

function fsync(operation, fd) {
  fileOf(fd).claim(operation, 'read', false);
}

function viewOf(name, buffer, offset, length) {
  const fits = ArrayBuffer.isView(buffer) && Number.isInteger(offset) && offset >= 0 &&
    Number.isInteger(length) && length >= 0 && offset + length <= buffer.byteLength;
  if (!fits) core.undecided(`this form of ${name}`);
  return load('bindings/io/views')(buffer).subarray(offset, offset + length);
}

function checkPosition(position) {
  if (position !== undefined && position !== null && !Number.isInteger(position)) {
    core.undecided('a file position that is not a whole number');
  }
}

function read(operation, fd, buffer, offset, length, position) {
  const view = viewOf('fs.read', buffer, offset, length);
  checkPosition(position);
  if (length === 0) core.undecided('fs.read of no bytes');
  const bytes = fileOf(fd).take(operation, length, position) ??
    core.unknowable('the content of a file');
  operation.deliver = () => view.set(bytes);
  if (!operation.pooled) operation.deliver();
  return bytes.length;
}

// write(fd, string, position, encoding) or write(fd, buffer, offset, length, position).
function write(operation, fd, data, ...rest) {
  const isText = typeof data === 'string';
  const offset = rest[0] ?? 0;
  const source = isText
    ? data
    : viewOf('fs.write', data, offset, rest[1] ?? data?.byteLength - offset);
  const bytes = load('bindings/io/fs-changes').bytesOf(source, isText ? rest[1] : undefined);
  const position = isText ? rest[0] : rest[2];
  checkPosition(position);
  if (fd !== STDOUT && fd !== STDERR) {
    fileOf(fd).put(operation, bytes, position);
  } else if (operation.pooled || typeof position === 'number') {
    core.undecided('fs.write to a standard stream');
  } else if (fd === STDOUT) {
    const text = native.decode(bytes.buffer);
    if (text.includes('\uFFFD')) core.undecided('output that is not UTF-8');
    native.write(text);
  }
  return bytes.length;
}

module.exports = { close, fstat, fsync, open, OpenFile, read, register, write };
