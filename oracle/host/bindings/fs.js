// Node's file binding: how the calls of fs/calls.js are asked for and answered. Source: src/node_file.cc.
const core = load('loop/core');
const context = load('loop/context');
const library = load('library/modules');
const { viewOf, hideLength, watch } = load('library/bytes');
const disk = load('bindings/fs/disk');
const jobs = load('bindings/fs/jobs');
const modules = load('bindings/fs/modules');
const { sizeOf, knowsSize } = load('bindings/fs/stats');
const { calls, onPaths, withFile, readInto, writeFrom, reserveDescriptor } = load('bindings/fs/calls');

const { apply } = Reflect;
const { assign } = Object;
const { EFFECT, descriptors } = jobs;
const { fs: { S_IFDIR, S_IFREG }, os: { errno } } = library.binding('constants');
const [NativePromise, NativeError] = [Promise, Error];

// One that a job gives has no stack.
function errorOf({ failure: { code }, syscall, paths = [], shown = paths }, isAsync) {
  const text = library.binding('uv').getErrorMessage(-errno[code]);
  const { 0: path, 1: dest } = shown;
  const place = (shown.length > 0 ? ` '${path}'` : '') + (shown.length > 1 ? ` -> '${dest}'` : '');
  const error = new NativeError(`${code}: ${text}, ${syscall}${place}`);
  if (isAsync) error.stack = `Error: ${error.message}`;
  return assign(error, { errno: -errno[code], code, syscall }, shown.length > 0 && { path }, dest && { dest });
}

// `extra` is an object that takes the error, or else says whether a missing file is one.
const isExcused = ({ failure, syscall }, extra) =>
  extra === false && syscall !== 'fstat' && (failure.code === 'ENOENT' || failure.code === 'ENOTDIR');

function answerNow(first, extra) {
  const call = jobs.runSync(first);
  if (!call.failure || isExcused(call, extra)) return call.failure ? undefined : call.result;
  if (typeof extra !== 'object') throw errorOf(call, false);
  extra.errno = -errno[call.failure.code];
  extra.syscall = call.syscall;
  return undefined;
}

// While Node's readFile or writeFile starts: {isIntact}, a test of whether its jobs may form a chain.
let wholeFile;
let watched; // The functions that such a call uses and a program may replace.

const isUnreplaced = () => core.areUnreplaced(watched);

// Marks the function as one that opens a file, uses it and closes it. Its options are argument `at`.
function markWhole(object, name, at) {
  if (!object[name]) return;
  object[name] = new Proxy(object[name], {
    apply(original, self, args) {
      const plain = !args[at]?.signal && !args[at]?.buffer &&
        (at === 1 || typeof args[1] === 'string' || ArrayBuffer.isView(args[1]));
      const isSame = at === 2 && plain && typeof args[1] !== 'string' ? watch([viewOf(args[1])]) : undefined;
      const outer = wholeFile;
      wholeFile = { isIntact: () => plain && isUnreplaced() && (isSame?.() ?? true) };
      try {
        return apply(original, self, args);
      } finally {
        wholeFile = outer;
      }
    },
  });
}

library.adapt('fs', {
  after(fs) {
    for (const name of ['readFile', 'readFileSync']) markWhole(fs, name, 1);
    for (const name of ['writeFile', 'writeFileSync']) markWhole(fs, name, 2);
    watched = core.watchMembers([
      ...'open write close fsync openSync readSync writeSync closeSync'.split(' ').map((name) => [fs, name]),
      [Promise.prototype, 'then'],
      [library.require('events').prototype, 'emit'],
    ]);
  },
});

library.adapt('internal/fs/promises', {
  after(module) {
    markWhole(module.exports ?? module, 'readFile', 1);
    for (const name of ['writeFile', 'appendFile']) markWhole(module.exports ?? module, name, 2);
  },
});

function answerLater(call, request, extra, start, convert) {
  const outcome = (last) =>
    last.failure && !isExcused(last, extra) ? [errorOf(last, true)] : [null, last.failure ? undefined : convert(last.result)];
  if (typeof request === 'symbol') {
    return new NativePromise((resolve, reject) => start(call, (last) => {
      const { 0: error, 1: value } = outcome(last);
      return error ? reject(error) : resolve(value);
    }));
  }
  context.capture(request, 'FSREQCALLBACK');
  return void start(call, (last) => {
    const args = outcome(last);
    if (args[1] === undefined) args.length = 1;
    context.run(request, request.oncomplete, request, args);
  });
}

// The binding's function for a call. Its request is an object, a symbol for a promise, or undefined.
const bind = (describe, convert = (result) => result) => function (...args) {
  const { [describe.length]: request, [describe.length + 1]: extra } = args;
  if (request !== undefined || describe !== calls.lstat) core.needArrayMethods();
  const whole = describe === calls.open && wholeFile?.isIntact() ? wholeFile : undefined;
  const isSeen = describe === calls.open && !whole;
  const call = apply(describe, { isAsync: request !== undefined, isSeen }, args);
  if (request === undefined) return convert(answerNow(call, extra));
  const chains = whole && !native.refined(native.REFINEMENT.FILE_STEPS);
  const start = chains ? (open, done) => jobs.startChain(open, whole.isIntact, done) : jobs.submit;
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

  get fd() { return this.#fd; }
  getAsyncId() { return context.SHARED_ID; }
  close() { return members.close(this.#fd, library.binding('fs').kUsePromises); }
  closeSync() { members.close(this.#fd); }
}

core.replace(core.calls, native.CALL.FINISH, (finish) => () => {
  for (const fd in core.facts.LOST_HANDLE_THROWS ? descriptors : undefined) {
    if (descriptors[fd]?.hasHandle) core.unknowable('whether an open FileHandle is collected as garbage');
  }
  finish();
});

// The newest Nodes open, use and close a small file in one job.
class WholeFileJob {
  run() {
    context.capture(this, 'FSREQCALLBACK');
    jobs.submit(this.call, (call) =>
      context.run(this, this.ondone, this, call.failure ? [errorOf(call, true)] : [null, ...call.result]));
  }
}

class ReadFileJob extends WholeFileJob {
  constructor(path, flags, limit) {
    super();
    const isSeen = !wholeFile?.isIntact();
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
    this.call = withFile(path, flags, mode, 'write', (file) => (writeFrom(file, [viewOf(data)]), []));
    this.call.isIntact = watch([viewOf(data)]);
  }
}

function readFileUtf8(path, flags) {
  const textOf = (file) => {
    const { node, position } = file;
    readInto(file, []);
    file.position = sizeOf(node);
    return node.veiled ? native.opaque(node.veiled) : native.decode(disk.bytesOf(node, position));
  };
  if (typeof path !== 'number') return answerNow(withFile(path, flags, 0o666, 'read', textOf));
  members.read(path, new Uint8Array(0), 0, 0, -1);
  return answerNow({ syscall: 'read', effect: EFFECT.MOVES, fd: path, step: () => textOf(descriptors[path]) });
}

function writeFileUtf8(path, text, flags, mode) {
  if (typeof path === 'number') return void members.writeString(path, text, null, 'utf8');
  const bytes = new Uint8Array(native.encode(text));
  return void answerNow(withFile(path, flags, mode, 'write', (file) => writeFrom(file, [bytes])));
}

// The library has checked that a folder is removed only if that was asked for.
const rmSync = (path) => answerNow(onPaths('rm', EFFECT.CHANGES, [path], (text) => {
  const place = disk.find(text, false, S_IFDIR) !== 'ENOENT' && disk.placeToChange(text);
  if (place) disk.setEntry(place, 'ENOENT');
}));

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
    rmSync,
  });
