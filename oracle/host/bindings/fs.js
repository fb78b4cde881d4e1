// Node's file binding: how the calls in fs/ are asked for and answered. Source: src/node_file.cc.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const { viewOf, hideLength, watch } = load('library/bytes');
const disk = load('bindings/fs/disk');
const jobs = load('bindings/fs/jobs');
const modules = load('bindings/fs/modules');
const { sizeOf, knowsSize } = load('bindings/fs/stats');
const { startingCall } = load('bindings/fs/whole-file');
const files = load('bindings/fs/descriptors');

const { apply } = Reflect;
const { assign } = Object;
const { EFFECT, descriptors, onPaths } = jobs;
const { withFile, readInto, writeFrom, reserveDescriptor } = files;
const calls = { ...files.calls, ...load('bindings/fs/paths') };
const { S_IFDIR, S_IFREG } = library.binding('constants').fs;
const { errno } = library.binding('constants').os;
const [NativePromise, NativeError] = [Promise, Error];

// One that a job gives has no stack.
function errorOf({ failure: { code }, syscall, paths = [], shown = paths }, isAsync) {
  const text = library.binding('uv').getErrorMessage(-errno[code]);
  const { 0: path, 1: dest } = shown;
  const place = (shown.length > 0 ? ` '${path}'` : '') + (shown.length > 1 ? ` -> '${dest}'` : '');
  const error = new NativeError(`${code}: ${text}, ${syscall}${place}`);
  if (isAsync) error.stack = `Error: ${error.message}`;
  assign(error, { errno: -errno[code], code, syscall });
  return assign(error, shown.length > 0 && { path }, shown.length > 1 && { dest });
}

// `extra` is an object that takes the error, or else says whether a missing file is one.
function isExcused({ failure: { code }, syscall }, extra) {
  if (extra !== false) return false;
  // Releases differ on this.
  if (code === 'ENOTDIR' && syscall === 'stat') core.undecided('throwIfNoEntry below a file');
  return code === 'ENOENT';
}

function answerNow(first, extra) {
  const call = jobs.runSync(first);
  if (!call.failure || isExcused(call, extra)) return call.failure ? undefined : call.result;
  if (typeof extra !== 'object') throw errorOf(call, false);
  extra.errno = -errno[call.failure.code];
  extra.syscall = call.syscall;
  return undefined;
}

function answerLater(call, request, extra, start, convert) {
  const outcome = (last) =>
    last.failure && !isExcused(last, extra)
      ? [errorOf(last, true)]
      : [null, last.failure ? undefined : convert(last.result)];
  if (typeof request === 'symbol') {
    return new NativePromise((resolve, reject) =>
      start(call, (last) => {
        const { 0: error, 1: value } = outcome(last);
        return error ? reject(error) : resolve(value);
      }),
    );
  }
  context.capture(request, 'FSREQCALLBACK');
  return void start(call, (last) => {
    const args = outcome(last);
    if (args[1] === undefined) args.length = 1;
    context.run(request, request.oncomplete, request, args);
  });
}

// The binding's function for a call. The request follows the arguments that `describe` counts: it
// is an object, a symbol for a promise, or undefined.
const bind = (describe, convert = (result) => result) =>
  function (...args) {
    const { [describe.length]: request, [describe.length + 1]: extra } = args;
    // The loaders call lstat, which uses no method of Array.
    if (request !== undefined || describe !== calls.lstat) core.needArrayMethods();
    const whole = describe === calls.open ? startingCall() : undefined;
    const isSeen = describe === calls.open && !whole;
    const call = apply(describe, { isAsync: request !== undefined, isSeen }, args);
    if (request === undefined) return convert(answerNow(call, extra));
    const chains = whole && !native.refined(native.REFINEMENT.FILE_STEPS);
    const start = chains ? (open, done) => jobs.startChain(open, whole, done) : jobs.submit;
    return answerLater(call, request, extra, start, convert);
  };

const members = { __proto__: null };
for (const name in calls) members[name] = bind(calls[name]);

class FileHandle {
  #fd;

  constructor(fd) {
    this.#fd = fd;
    descriptors[fd].hasHandle = true;
  }

  get fd() {
    return this.#fd;
  }
  getAsyncId() {
    return context.SHARED_ID;
  }
  close() {
    return members.close(this.#fd, library.binding('fs').kUsePromises);
  }
  closeSync() {
    members.close(this.#fd);
  }
}

core.replace(core.calls, native.CALL.FINISH, (finish) => () => {
  for (const fd in core.facts.LOST_HANDLE_THROWS ? descriptors : undefined) {
    if (descriptors[fd]?.hasHandle) {
      core.unknowable('whether an open FileHandle is collected as garbage');
    }
  }
  finish();
});

// The newest Nodes open, use and close a small file in one job.
class WholeFileJob {
  run() {
    context.capture(this, 'FSREQCALLBACK');
    jobs.submit(this.call, (call) => {
      const args = call.failure ? [errorOf(call, true)] : [null, ...call.result];
      context.run(this, this.ondone, this, args);
    });
  }
}

class ReadFileJob extends WholeFileJob {
  constructor(path, flags, limit) {
    super();
    const isSeen = !startingCall();
    this.call = withFile(path, flags, 0o666, 'read', (file, call) => {
      const size = file.node.type === S_IFREG ? sizeOf(file.node) : 0;
      if (size === 0 || size > limit) {
        const reserved = reserveDescriptor(isSeen);
        descriptors[reserved.fd] = { ...reserved, ...file };
        return [undefined, reserved.fd, size];
      }
      const buffer = library.require('buffer').Buffer.allocUnsafeSlow(size);
      call.step = () => {
        const part = buffer.subarray(0, readInto(file, [buffer]));
        return [knowsSize(file.node) ? part : hideLength(part), -1, size];
      };
      return undefined;
    });
  }
}

class WriteFileJob extends WholeFileJob {
  constructor(path, flags, mode, data) {
    super();
    const views = [viewOf(data)];
    this.call = withFile(path, flags, mode, 'write', (file) => (writeFrom(file, views), []));
    this.call.isIntact = watch(views);
  }
}

function readRest(file) {
  const { node, position } = file;
  readInto(file, []); // For its errors.
  file.position = sizeOf(node);
  return node.veiled ? native.opaque(node.veiled) : native.decode(disk.bytesOf(node, position));
}

function readFileUtf8(path, flags) {
  if (typeof path === 'number') {
    return answerNow(files.onDescriptor('read', EFFECT.MOVES, path, readRest));
  }
  return answerNow(withFile(path, flags, 0o666, 'read', readRest));
}

function writeFileUtf8(path, text, flags, mode) {
  if (typeof path === 'number') return void members.writeString(path, text, null, 'utf8');
  const bytes = new Uint8Array(native.encode(text));
  return void answerNow(withFile(path, flags, mode, 'write', (file) => writeFrom(file, [bytes])));
}

// The library has checked that a folder is removed only if that was asked for.
function removeTree(path) {
  if (disk.find(path, false, S_IFDIR) !== 'ENOENT') {
    disk.setEntry(disk.placeToChange(path), 'ENOENT');
  }
}

class Request {}

module.exports = (binding) =>
  library.thoseOf(binding, {
    ...members,
    ...modules.members,
    FSReqCallback: Request,
    FSReqWrap: Request,
    FileHandle,
    ReadFileJob,
    WriteFileJob,
    openFileHandle: bind(calls.open, (fd) => new FileHandle(fd)),
    existsSync: (path) => !jobs.runSync(calls.access(path)).failure,
    readFileUtf8,
    writeFileUtf8,
    rmSync: (path) => answerNow(onPaths('rm', EFFECT.CHANGES, [path], removeTree)),
  });
