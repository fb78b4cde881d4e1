// Node's file binding: how the calls in fs/ are asked for and answered. Source: src/node_file.cc.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const { viewOf, hideLength, watch } = load('library/bytes');
const { Resource, buffers } = load('bindings/common');
const disk = load('bindings/fs/disk');
const jobs = load('bindings/fs/jobs');
const modules = load('bindings/fs/modules');
const { sizeOf, knowsSize } = load('bindings/fs/stats');
const { startingCall } = load('bindings/fs/whole-file');
const files = load('bindings/fs/descriptors');

const { apply } = Reflect;
const { assign } = Object;
const { EFFECT, descriptors } = jobs;
const { withFile, readInto, writeFrom, reserve } = files;
const calls = { ...files.calls, ...load('bindings/fs/paths') };
const { fs: { S_IFREG }, os: { errno } } = library.binding('constants');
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
  if (!call.failure) return call.result;
  if (isExcused(call, extra)) return undefined;
  if (typeof extra !== 'object') throw errorOf(call, false);
  return void assign(extra, { errno: -errno[call.failure.code], syscall: call.syscall });
}

// Calls `done(error, result)` once the last job of the call is over.
function startJobs(call, whole, extra, done) {
  const finish = (last) => {
    if (!last.failure) return done(null, last.result);
    return done(isExcused(last, extra) ? null : errorOf(last, true));
  };
  call.beforePool?.(call);
  const chains = whole && !native.refined(native.REFINEMENT.FILE_STEPS);
  return chains ? jobs.startChain(call, whole, finish) : jobs.submit(call, finish);
}

// The binding's function for a call. The request follows the arguments that `describe` counts: it
// is an object, a symbol for a promise, or undefined.
const bind = (describe, convert = (result) => result) => (...args) => {
  const { [describe.length]: request, [describe.length + 1]: extra } = args;
  // The loaders call lstat, which uses no method of Array.
  if (request !== undefined || describe !== calls.lstat) core.needArrayMethods();
  const whole = describe === calls.open ? startingCall() : undefined;
  const call = apply(describe, undefined, args);
  if (request === undefined) return answerNow(call, extra);
  if (typeof request === 'symbol') {
    return new NativePromise((resolve, reject) => startJobs(call, whole, extra, (error, result) =>
      (error ? reject(error) : resolve(convert(result)))));
  }
  context.capture(request, 'FSREQCALLBACK');
  return void startJobs(call, whole, extra, (error, result) => {
    const outcome = result === undefined ? [error] : [error, result];
    context.run(request, request.oncomplete, request, outcome);
  });
};

const members = { __proto__: null };
for (const name in calls) members[name] = bind(calls[name]);

class FileHandle extends Resource {
  fd;
  close = () => members.close(this.fd, library.binding('fs').kUsePromises);
  closeSync = () => members.close(this.fd);

  constructor(fd) {
    super();
    this.fd = fd;
    descriptors[fd].hasHandle = true;
  }
}

core.replace(core.calls, native.CALL.FINISH, (finish) => () => {
  for (const fd in core.facts.LOST_HANDLE_THROWS ? descriptors : undefined) {
    if (descriptors[fd]?.hasHandle) core.unknowable('whether an open FileHandle is collected');
  }
  finish();
});

// The newest Nodes open, use and close a small file in one job.
const wholeFileJob = (describe) => function (...args) {
  const call = apply(describe, undefined, args);
  this.run = () => {
    context.capture(this, 'FSREQCALLBACK');
    startJobs(call, undefined, undefined, (error, results = []) =>
      context.run(this, this.ondone, this, [error, ...results]));
  };
};

const ReadFileJob = wholeFileJob((path, flags, limit) => {
  const isSeen = !startingCall();
  return withFile(path, flags, 0o666, 'read', (file, call) => {
    const size = file.node.type === S_IFREG ? sizeOf(file.node) : 0;
    if (size === 0 || size > limit) {
      const reserved = reserve(isSeen);
      descriptors[reserved.fd] = { ...reserved, ...file };
      return [undefined, reserved.fd, size];
    }
    const buffer = buffers().allocUnsafeSlow(size);
    call.step = () => {
      const part = buffer.subarray(0, readInto(file, [buffer]));
      return [knowsSize(file.node) ? part : hideLength(part), -1, size];
    };
    return undefined;
  });
});

const WriteFileJob = wholeFileJob((path, flags, mode, data) => {
  const call = withFile(path, flags, mode, 'write', (file) => void writeFrom(file, [viewOf(data)]));
  return { ...call, isIntact: watch([viewOf(data)]) };
});

function readRest(file) {
  const { node, position } = file;
  readInto(file, []); // For its errors.
  file.position = sizeOf(node);
  return disk.textIn(node, position);
}

const readFileUtf8 = (path, flags) => answerNow(typeof path === 'number'
  ? files.onDescriptor('read', EFFECT.MOVES, path, readRest)
  : withFile(path, flags, 0o666, 'read', readRest));

function writeFileUtf8(path, text, flags, mode) {
  if (typeof path === 'number') return void members.writeString(path, text, null, 'utf8');
  const bytes = viewOf(native.encode(text));
  return void answerNow(withFile(path, flags, mode, 'write', (file) => writeFrom(file, [bytes])));
}

module.exports = (binding) => library.thoseOf(binding, {
  ...members,
  ...modules.members,
  FSReqCallback: class {},
  FSReqWrap: class {},
  FileHandle,
  ReadFileJob,
  WriteFileJob,
  openFileHandle: bind(calls.open, (fd) => new FileHandle(fd)),
  existsSync: (path) => !jobs.runSync(calls.access(path)).failure,
  readFileUtf8,
  writeFileUtf8,
});
