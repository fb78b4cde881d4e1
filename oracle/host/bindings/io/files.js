// The file system as a program sees it: real files, read only, under an overlay of its own writes.
//
// An operation takes effect when it is submitted. Its real job acts at some moment before its
// callback, so each operation claims its paths until then, and two claims that clash are undecided.
const core = load('loop/core');

const { cwd, file: entryFile, files: policy } = native.settings;
const ERRORS = {
  EPERM: [-1, 'operation not permitted'],
  ENOENT: [-2, 'no such file or directory'],
  EBADF: [-9, 'bad file descriptor'],
  EEXIST: [-17, 'file already exists'],
  ENOTDIR: [-20, 'not a directory'],
  EISDIR: [-21, 'illegal operation on a directory'],
  ENOTEMPTY: [-39, 'directory not empty'],
};
const TYPE_BITS = 0o170000;
const DIRECTORY = 0o040000;
const REGULAR = 0o100000;

// Absolute path -> node, or 'ENOENT' once removed. A file's node has `size` (undefined when that
// is unknowable) and either `real`, its path on disk, or `bytes`; with neither it is unknowable.
const overlay = new Map();
// The operations in flight, and those of them that change something.
const inFlight = new Set();
const changing = new Set();

const isBelow = (path, folder) => path.startsWith(folder === '/' ? folder : `${folder}/`);
const parentOf = (path) => path.slice(0, path.lastIndexOf('/')) || '/';

const WRITABLE = [cwd, parentOf(entryFile), '/tmp'];

function textOf(path) {
  if (typeof path === 'string') return path;
  if (Object(path) !== path) throw core.error(TypeError, 'ERR_INVALID_ARG_TYPE');
  if (path instanceof load('bindings/io/file-url').URL) return load('node/url').fileURLToPath(path.href);
  return core.undecided('a path that is neither a string nor a URL');
}

function absolute(given) {
  const path = textOf(given);
  if (path === '' || path.includes('\0')) core.undecided('an empty path, or one with a null byte');
  const parts = [];
  for (const part of `${path[0] === '/' ? '' : cwd}/${path}`.split('/')) {
    if (part === '..') requireFolder(`/${parts.join('/')}`, parts.pop());
    else if (part !== '' && part !== '.') parts.push(part);
  }
  const result = `/${parts.join('/')}`;
  if (['proc', 'sys', 'dev'].includes(parts[0])) core.unknowable(`the special file ${result}`);
  if (path.endsWith('/') || path.endsWith('/.')) requireFolder(result);
  return result;
}

function requireFolder(path) {
  if (policy !== 'assumed' && !find(path).directory) {
    core.undecided(`a path that takes ${path} for a folder`);
  }
}

// Returns the node at an absolute path, or an error code.
function find(path) {
  if (overlay.size > 0) {
    if (overlay.has(path)) return overlay.get(path);
    for (let folder = path; folder !== '/'; ) {
      folder = parentOf(folder);
      const node = overlay.get(folder);
      if (node !== undefined) return node === 'ENOENT' || node.directory ? 'ENOENT' : 'ENOTDIR';
    }
  }
  if (policy !== 'real' && (isBelow(`${cwd}/`, path) || isBelow(entryFile, path))) {
    return { directory: true, real: path };
  }
  const found = native.stat(path);
  if (typeof found === 'string') {
    return found in ERRORS ? found : core.undecided(`the file error ${found}`);
  }
  const type = found.mode & TYPE_BITS;
  if (type !== DIRECTORY && type !== REGULAR) core.unknowable(`the special file ${path}`);
  return { directory: type === DIRECTORY, size: found.size, mode: found.mode, real: path };
}

// Returns a file's content as a Uint8Array, or undefined when it is unknowable.
function contentOf(node) {
  if (node.real === undefined) return node.bytes;
  const content = native.readFile(node.real);
  if (typeof content === 'string') core.undecided(`the file error ${content}`);
  return new Uint8Array(content);
}

// A change to a folder affects all below it; a change below a folder affects only its listing.
function affects(change, other) {
  if (change.use !== 'change') return false;
  if (change.path === other.path || isBelow(other.path, change.path)) return true;
  return other.use === 'list' && parentOf(change.path) === other.path;
}

// One call on the file system. `job` and `bytes` say what it asks of the pool.
class Operation {
  job = core.JOB.FS;
  bytes = 0;
  claims = [];
  error = null;
  pooled = false;
  deliver = undefined; // What is left to do in the program's memory when the job is done.

  // `use` is 'read', 'list' or 'change'.
  claim(path, use) {
    const claim = { path, use };
    if (use === 'change' && path[0] === '/' && !WRITABLE.some((folder) => isBelow(path, folder))) {
      core.unknowable(`the right to change ${path}`);
    }
    for (const { claims } of use === 'change' ? inFlight : changing) {
      if (claims.some((other) => affects(claim, other) || affects(other, claim))) {
        core.unknowable(`which of two overlapping operations on ${path} acts first`);
      }
    }
    this.claims.push(claim);
    return path;
  }

  // Returns the node that a reading call finds at `path`, or fails as `syscall`.
  existing(path, syscall, use = 'read') {
    const resolved = this.claim(absolute(path), use);
    const node = find(resolved);
    if (node === 'ENOENT' && policy === 'assumed' && !overlay.has(resolved)) {
      return { directory: use === 'list' };
    }
    return typeof node === 'string' ? this.fail(node, syscall, path) : node;
  }

  fail(code, syscall, ...paths) {
    const [path, dest] = paths.map(textOf);
    const [errno, text] = ERRORS[code];
    const place = (path ? ` '${path}'` : '') + (dest ? ` -> '${dest}'` : '');
    this.error = new Error(`${code}: ${text}, ${syscall}${place}`);
    Object.assign(this.error, { errno, code, syscall }, path && { path }, dest && { dest });
    throw this.error;
  }
}

const runSync = (call, args) => call(new Operation(), ...args);

// Runs `call` as a pool request, then `done(error, value, operation)`. Bad arguments throw at once.
function submit(call, args, done) {
  const operation = new Operation();
  operation.pooled = true;
  let value;
  try {
    value = call(operation, ...args);
  } catch (error) {
    if (error !== operation.error) throw error;
  }
  inFlight.add(operation);
  if (operation.claims.some(({ use }) => use === 'change')) changing.add(operation);
  core.work(operation.job, operation.bytes, () => {
    inFlight.delete(operation);
    changing.delete(operation);
    operation.deliver?.();
    done(operation.error, value, operation);
  });
}

// Returns a call's options as an object; an option outside `known` is undecided.
function optionsOf(options, name, known) {
  if (options === undefined || options === null) return {};
  if (typeof options === 'string' && known.includes('encoding')) return { encoding: options };
  if (typeof options !== 'object') core.undecided(`this form of ${name}`);
  for (const key in options) {
    if (!known.includes(key) && options[key] !== undefined) {
      core.undecided(`the ${key} option of ${name}`);
    }
  }
  return options;
}

module.exports = {
  absolute, contentOf, find, isBelow, optionsOf, overlay, parentOf, policy, runSync, submit,
};
