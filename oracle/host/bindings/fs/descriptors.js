// The system calls on descriptors, and open. Each takes the arguments of its binding and gives a
// call, as jobs.js describes it. Source: Linux's manual pages and src/node_file.cc.
const core = load('loop/core');
const library = load('library/modules');
const { viewOf, contentOf, veil, hideLength, watch } = load('library/bytes');
const { encode } = load('bindings/buffer/codecs');
const disk = load('bindings/fs/disk');
const { EFFECT, descriptors, onPaths } = load('bindings/fs/jobs');
const { startingCall } = load('bindings/fs/whole-file');
const { fieldsOf, sizeOf, knowsSize } = load('bindings/fs/stats');

const { fail, existing, isFolder, placeToChange, setEntry, changeAttributes } = disk;
const { READS, MOVES, CHANGES } = EFFECT;
const C = library.binding('constants').fs;
const { S_IFREG, O_WRONLY, O_RDWR, O_CREAT, O_TRUNC, O_APPEND, O_EXCL } = C;
const { max, min } = Math;
const CHANGING_FLAGS = O_WRONLY | O_RDWR | O_CREAT | O_TRUNC;
const KNOWN_FLAGS = CHANGING_FLAGS | O_APPEND | O_EXCL | C.O_SYNC | C.O_DIRECTORY;
const [STDOUT, STDERR] = [1, 2];
const NODES_OWN = 64; // A number below this may be one of Node's own descriptors.
const UNSEEN_DESCRIPTORS = 2 ** 30; // From here on they are derived from ids.

function onDescriptor(syscall, effect, fd, step) {
  if (typeof fd !== 'number' || fd !== (fd | 0) || fd < 0) {
    library.require('internal/validators').validateInt32(fd, 'fd', 0);
  }
  if (fd <= STDERR) core.undecided(fd ? `${syscall} on descriptor ${fd}` : 'standard input');
  const isOwn = (fd | 0) < NODES_OWN; // By its stand-in, if it is an identity.
  const closed = () => (isOwn ? core.unknowable(`descriptor ${fd}`) : fail('EBADF'));
  return { syscall, effect, fd, step: () => step(descriptors[fd] ?? closed()) };
}

// Where the program can see a descriptor, only one stand-in reuses numbers as the kernel does.
function reserve(isSeen) {
  let fd = NODES_OWN;
  const id = core.task(null);
  if (isSeen && core.standIn('a file descriptor', true, false)) while (fd in descriptors) fd++;
  else fd = UNSEEN_DESCRIPTORS + id;
  descriptors[fd] = undefined;
  return { fd, id };
}

function releaseDescriptor({ fd, id }) {
  delete descriptors[fd];
  core.release(id);
}

const writes = (flags) => (flags & (O_WRONLY | O_RDWR)) !== 0;

function openNode(path, flags, mode) {
  if (flags & ~KNOWN_FLAGS) core.undecided('this flag of open');
  const creates = flags & O_CREAT;
  const assume = creates ? undefined : S_IFREG;
  const place = flags & CHANGING_FLAGS
    ? placeToChange(path, !(creates && flags & O_EXCL), assume)
    : disk.walk(path, { keep: true, assume });
  if (creates && path[path.length - 1] === '/') fail('EISDIR');
  if (creates && place.node === 'ENOENT') {
    return setEntry(place, { type: S_IFREG, mode, size: 0, bytes: new Uint8Array(0) });
  }
  const node = existing(place.node);
  if (creates && flags & O_EXCL) fail('EEXIST');
  if (isFolder(node) && flags & CHANGING_FLAGS) fail('EISDIR');
  if (!isFolder(node) && flags & C.O_DIRECTORY) fail('ENOTDIR');
  disk.needRight(node, (flags & O_WRONLY ? 0 : C.R_OK) | (writes(flags) ? C.W_OK : 0), path);
  if (flags & O_TRUNC) disk.resize(node, 0);
  return node;
}

const effectOfOpen = (flags) => (flags & CHANGING_FLAGS ? CHANGES : READS);
// Anything but a position stands for the descriptor's own.
const positionOf = (given) =>
  ((typeof given === 'bigint' || Number.isSafeInteger(given)) && given >= 0 ? given : undefined);

function readInto(file, views, position) {
  const { node } = file;
  if (file.flags & O_WRONLY) fail('EBADF');
  if (isFolder(node)) fail('EISDIR');
  const start = Number(position ?? file.position);
  let at = start;
  for (let i = 0; i < views.length; i++) {
    const count = max(0, min(views[i].length, sizeOf(node) - at));
    if (count > 0 && node.veiled) veil(views[i], node.veiled, node.bytes?.subarray(at, at + count));
    else if (count > 0) views[i].set(disk.bytesOf(node, at, count));
    at += count;
  }
  if (position === undefined) file.position = at;
  return at - start;
}

function writeFrom(file, views, position) {
  const { node, flags } = file;
  if (!writes(flags)) fail('EBADF');
  const start = flags & O_APPEND ? sizeOf(node) : Number(position ?? file.position);
  let at = start;
  for (const view of views.filter(({ length }) => length > 0)) {
    const content = contentOf(view);
    disk.resize(node, max(sizeOf(node), at + view.length));
    node.veiled ??= native.isOpaque(view) ? 'text that cannot be known' : native.veiled(view);
    if (content) node.bytes?.set(content, at);
    else node.bytes = undefined;
    at += view.length;
  }
  if (position === undefined) file.position = at;
  return at - start;
}

// A job may fill a buffer long before its callback. So that a program that uses it too early is
// noticed, the second stand-in spoils the bytes until then.
function spoil(call, views) {
  const [WHAT, FILLER] = ['a buffer that a job is filling', 0xa5];
  if (views.some(native.veiled) || !core.standIn(WHAT, false, true)) return;
  const copies = views.map((view) => view.slice());
  const isIntact = watch(views.map((view) => view.fill(FILLER)));
  const { step } = call;
  call.step = () => {
    if (!isIntact()) core.unknowable(WHAT);
    views.forEach((view, i) => view.set(copies[i]));
    return step();
  };
}

function read(fd, list, given) {
  const [views, position] = [list.map((view) => viewOf(view)), positionOf(given)];
  const effect = position === undefined ? MOVES : READS;
  const call = onDescriptor('read', effect, fd, (file) => readInto(file, views, position));
  return { ...call, beforePool: descriptors[fd]?.isSeen ? (job) => spoil(job, views) : undefined };
}

function write(fd, list, given) {
  const [views, position] = [list.map((view) => viewOf(view)), positionOf(given)];
  if (fd !== STDOUT && fd !== STDERR) {
    const call = onDescriptor('write', CHANGES, fd, (file) => writeFrom(file, views, position));
    return { ...call, beforePool: (job) => (job.isIntact = watch(views)) };
  }
  if (position !== undefined) core.unknowable(`descriptor ${fd}`);
  const beforePool = () => fd === STDOUT && core.undecided('standard output from the pool');
  function step() {
    if (fd === STDOUT) views.forEach((view) => native.write(view));
    return views.reduce((sum, { length }) => sum + length, 0);
  }
  return { syscall: 'write', effect: READS, paths: [], step, beforePool };
}

// Opens a file, and as a further step of that job does `use(file)`, whose errors name `syscall`.
const withFile = (path, flags, mode, syscall, use) =>
  onPaths('open', effectOfOpen(flags), [path], (text, _, call) => {
    const file = { node: openNode(text, flags, mode), flags, position: 0 };
    call.node = file.node;
    call.step = () => use(file, Object.assign(call, { syscall, shown: [] }));
  });

const flush = (syscall) => (fd) => onDescriptor(syscall, READS, fd, () => undefined);

const calls = {
  fstat: (fd, big) => onDescriptor('fstat', READS, fd, ({ node }) => fieldsOf(node, big, '')),
  open(path, flags, mode) {
    const isSeen = !startingCall(); // By the program.
    const reserved = reserve(isSeen);
    const call = onPaths('open', effectOfOpen(flags), [path], (text, _, { chain }) => {
      try {
        const node = openNode(text, flags, mode);
        descriptors[reserved.fd] = { ...reserved, node, flags, position: 0, chain, isSeen };
        if (chain) chain.node = node;
        return isSeen ? native.identity('a file descriptor', 3, 2 ** 30, reserved.fd) : reserved.fd;
      } finally {
        if (!descriptors[reserved.fd]) releaseDescriptor(reserved);
      }
    });
    call.ignoresContent = !(flags & O_TRUNC);
    call.kind = flags & O_EXCL ? undefined : `${flags} ${mode} ${call.paths[0]}`;
    return call;
  },
  close: (fd) => ({ ...onDescriptor('close', MOVES, fd, releaseDescriptor), ignoresContent: true }),
  read(fd, buffer, offset, length, position) {
    const call = read(fd, [viewOf(buffer, offset, length)], position);
    const file = descriptors[fd];
    // Node's readFile has made the buffer to the size of the file.
    if (file && !file.isSeen && !knowsSize(file.node)) hideLength(buffer, file.node.veiled);
    return call;
  },
  readBuffers: read,
  writeBuffers: write,
  writeBuffer: (fd, buffer, offset, length, position) =>
    write(fd, [viewOf(buffer, offset ?? 0, length ?? undefined)], position),
  writeString: (fd, text, position, encoding) => write(fd, [encode(text, encoding)], position),
  fsync: flush('fsync'),
  fdatasync: flush('fdatasync'),
  ftruncate: (fd, size) => onDescriptor('ftruncate', CHANGES, fd, ({ node, flags }) =>
    (writes(flags) ? disk.resize(node, size) : fail('EINVAL'))),
  fchmod: (fd, mode) =>
    onDescriptor('fchmod', CHANGES, fd, ({ node }) => changeAttributes(node, 'a file', mode)),
  futimes: (fd, _accessed, _modified) =>
    onDescriptor('futime', READS, fd, ({ node }) => changeAttributes(node, 'a file')),
};

module.exports = { calls, onDescriptor, openNode, withFile, readInto, writeFrom, reserve };
