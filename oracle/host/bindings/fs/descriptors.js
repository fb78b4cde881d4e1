// The system calls on descriptors, and open. Each takes the arguments of its binding and gives a
// call, as jobs.js describes it. Source: Linux's manual pages and src/node_file.cc.
const core = load('loop/core');
const library = load('library/modules');
const { viewOf, contentOf, veil, hideLength, watch } = load('library/bytes');
const disk = load('bindings/fs/disk');
const { EFFECT, descriptors, onPaths } = load('bindings/fs/jobs');
const { fieldsOf, sizeOf, knowsSize } = load('bindings/fs/stats');

const { fail, existing, isFolder, placeToChange, setEntry, changeAttributes } = disk;
const { READS, MOVES, CHANGES } = EFFECT;
const C = library.binding('constants').fs;
const { S_IFREG, O_WRONLY, O_RDWR, O_CREAT, O_TRUNC, O_APPEND, O_EXCL } = C;
const { max, min } = Math;
const KNOWN_FLAGS =
  O_WRONLY | O_RDWR | O_CREAT | O_TRUNC | O_APPEND | O_EXCL | C.O_SYNC | C.O_DIRECTORY;
const [STDOUT, STDERR] = [1, 2];
const UNSEEN_DESCRIPTORS = 2 ** 30; // From here on they are derived from ids.

const buffers = () => library.require('buffer').Buffer;

function onDescriptor(syscall, effect, fd, step) {
  if (typeof fd !== 'number' || fd !== (fd | 0) || fd < 0) {
    library.require('internal/validators').validateInt32(fd, 'fd', 0);
  }
  if (fd <= STDERR) core.undecided(fd ? `${syscall} on descriptor ${fd}` : 'standard input');
  return { syscall, effect, fd, step: () => step(descriptors[fd] ?? closed(fd)) };
}

// A number that the program did not get from us may be one of Node's own descriptors.
const NODES_OWN = 64;
const closed = (fd) =>
  fd < NODES_OWN ? core.unknowable(`what descriptor ${fd} is`) : fail('EBADF');

// Where the program can see a descriptor, one stand-in reuses numbers as the kernel does and one
// does not.
function reserveDescriptor(isSeen) {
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
  const place =
    writes(flags) || creates || flags & O_TRUNC
      ? placeToChange(path, !(creates && flags & O_EXCL), assume)
      : disk.walk(path, { keep: true, assume });
  if (creates && path[path.length - 1] === '/') fail('EISDIR');
  if (creates && place.node === 'ENOENT') {
    return setEntry(place, { type: S_IFREG, mode, size: 0, bytes: new Uint8Array(0) });
  }
  const node = existing(place.node);
  if (creates && flags & O_EXCL) fail('EEXIST');
  if (isFolder(node) && (writes(flags) || creates || flags & O_TRUNC)) fail('EISDIR');
  if (!isFolder(node) && flags & C.O_DIRECTORY) fail('ENOTDIR');
  disk.needRight(node, (flags & O_WRONLY ? 0 : C.R_OK) | (writes(flags) ? C.W_OK : 0), path);
  if (flags & O_TRUNC) disk.resize(node, 0);
  return node;
}

const effectOfOpen = (flags) => (writes(flags) || flags & (O_CREAT | O_TRUNC) ? CHANGES : READS);
const isPosition = (position) =>
  typeof position === 'bigint' ? position >= 0n : Number.isSafeInteger(position) && position >= 0;

function readInto(file, views, position) {
  const { node } = file;
  if (file.flags & O_WRONLY) fail('EBADF');
  if (isFolder(node)) fail('EISDIR');
  const start = isPosition(position) ? Number(position) : file.position;
  let at = start;
  for (let i = 0; i < views.length; i++) {
    const count = max(0, min(views[i].length, sizeOf(node) - at));
    if (count > 0 && node.veiled) veil(views[i], node.veiled, node.bytes?.subarray(at, at + count));
    else if (count > 0) views[i].set(disk.bytesOf(node, at, count));
    at += count;
  }
  if (!isPosition(position)) file.position = at;
  return at - start;
}

function writeFrom(file, views, position) {
  const { node, flags } = file;
  if (!writes(flags)) fail('EBADF');
  const start =
    flags & O_APPEND ? sizeOf(node) : isPosition(position) ? Number(position) : file.position;
  let at = start;
  for (const view of views.filter(({ length }) => length > 0)) {
    const content = contentOf(view);
    disk.resize(node, max(sizeOf(node), at + view.length));
    node.veiled ??= native.veiled(view);
    if (content) node.bytes?.set(content, at);
    else node.bytes = undefined;
    at += view.length;
  }
  if (!isPosition(position)) file.position = at;
  return at - start;
}

// A job may fill a buffer long before its callback. So that a program that uses it too early is
// noticed, the second stand-in spoils the bytes until then.
function spoil(views) {
  const [WHAT, FILLER] = ['a buffer that a job is filling', 0xa5];
  if (views.some(native.veiled) || !core.standIn(WHAT, false, true)) return undefined;
  const copies = views.map((view) => view.slice());
  const isIntact = watch(views.map((view) => view.fill(FILLER)));
  return () =>
    isIntact() ? views.forEach((view, i) => view.set(copies[i])) : core.unknowable(WHAT);
}

function read(fd, views, position, isAsync) {
  const restore = isAsync && descriptors[fd]?.isSeen ? spoil(views) : undefined;
  const call = onDescriptor('read', isPosition(position) ? READS : MOVES, fd, (file) =>
    readInto(file, views, position),
  );
  const { step } = call;
  call.step = () => (restore?.(), step());
  return call;
}

function write(fd, views, position, isAsync) {
  if (fd === STDOUT && isAsync) core.undecided('writing to standard output from the pool');
  if (fd !== STDOUT && fd !== STDERR) {
    const call = onDescriptor('write', CHANGES, fd, (file) => writeFrom(file, views, position));
    call.isIntact = isAsync ? watch(views) : undefined;
    return call;
  }
  if (isPosition(position)) core.unknowable(`what descriptor ${fd} is`);
  let size = 0;
  for (let i = 0; i < views.length; i++) {
    if (fd === STDOUT) native.write(views[i]);
    size += views[i].length;
  }
  return { syscall: 'write', effect: READS, paths: [], step: () => size };
}

// Opens a file and, as a further step of the same job, does `use(file)`, whose errors name
// `syscall`.
const withFile = (path, flags, mode, syscall, use) =>
  onPaths('open', effectOfOpen(flags), [path], (text, _, call) => {
    const file = { node: openNode(text, flags, mode), flags, position: 0 };
    call.node = file.node;
    call.step = () => {
      call.syscall = syscall;
      call.shown = [];
      return use(file, call);
    };
  });

const flush = (syscall) => (fd) => onDescriptor(syscall, READS, fd, () => undefined);

// `this` is {isAsync, isSeen}, which says whether the program can see the descriptor that is
// opened.
const calls = {
  fstat: (fd, big) => onDescriptor('fstat', READS, fd, ({ node }) => fieldsOf(node, big, '')),
  open(path, flags, mode) {
    const { isSeen } = this;
    const reserved = reserveDescriptor(isSeen);
    const call = onPaths('open', effectOfOpen(flags), [path], (text, _, { chain }) => {
      try {
        const node = openNode(text, flags, mode);
        descriptors[reserved.fd] = { ...reserved, node, flags, position: 0, chain, isSeen };
        if (chain) chain.node = node;
        return reserved.fd;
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
    const call = read(fd, [viewOf(buffer, offset, length)], position, this.isAsync);
    const file = descriptors[fd];
    // Node's readFile has made the buffer to the size of the file.
    if (file && !file.isSeen && !knowsSize(file.node)) hideLength(buffer, file.node.veiled);
    return call;
  },
  readBuffers(fd, list, position) {
    return read(
      fd,
      list.map((view) => viewOf(view)),
      position,
      this.isAsync,
    );
  },
  writeBuffer(fd, buffer, offset, length, position) {
    const view = viewOf(buffer, offset ?? 0, length ?? buffer.byteLength - (offset ?? 0));
    return write(fd, [view], position, this.isAsync);
  },
  writeBuffers(fd, list, position) {
    return write(
      fd,
      list.map((view) => viewOf(view)),
      position,
      this.isAsync,
    );
  },
  writeString(fd, text, position, encoding) {
    const bytes = buffers().from(text, buffers().isEncoding(encoding) ? encoding : 'utf8');
    return write(fd, [viewOf(bytes)], position, this.isAsync);
  },
  fsync: flush('fsync'),
  fdatasync: flush('fdatasync'),
  ftruncate: (fd, size) =>
    onDescriptor('ftruncate', CHANGES, fd, ({ node, flags }) =>
      writes(flags) ? disk.resize(node, size) : fail('EINVAL'),
    ),
  fchmod: (fd, mode) =>
    onDescriptor('fchmod', CHANGES, fd, ({ node }) => changeAttributes(node, 'a file', mode)),
  futimes: (fd, _accessed, _modified) =>
    onDescriptor('futime', READS, fd, ({ node }) => changeAttributes(node, 'a file')),
};

module.exports = {
  calls,
  onDescriptor,
  openNode,
  withFile,
  readInto,
  writeFrom,
  reserveDescriptor,
};
