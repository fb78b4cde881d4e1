// The system calls. Each takes the arguments of its binding and gives a call, as jobs.js describes it,
// with the `syscall` that its errors name. Source: Linux's manual pages and src/node_file.cc.
const core = load('loop/core');
const library = load('library/modules');
const { viewOf, contentOf, veil, hideLength, watch } = load('library/bytes');
const disk = load('bindings/fs/disk');
const { EFFECT, descriptors } = load('bindings/fs/jobs');
const { fieldsOf, sizeOf, knowsSize } = load('bindings/fs/stats');

const { fail, existing, find, placeToChange, setEntry } = disk;
const { READS, LISTS, MOVES, CHANGES } = EFFECT;
const C = library.binding('constants').fs;
const { S_IFDIR, S_IFREG, S_IFLNK, O_WRONLY, O_RDWR, O_CREAT, O_TRUNC, O_APPEND, O_EXCL } = C;
const { max, min } = Math;
const KNOWN_FLAGS = O_WRONLY | O_RDWR | O_CREAT | O_TRUNC | O_APPEND | O_EXCL | C.O_SYNC | C.O_DIRECTORY;
const DIRENT_TYPES = { [S_IFDIR]: C.UV_DIRENT_DIR, [S_IFREG]: C.UV_DIRENT_FILE, [S_IFLNK]: C.UV_DIRENT_LINK };
const [STDOUT, STDERR] = [1, 2];
const CONTENTS = "a folder's contents";
const UNSEEN_DESCRIPTORS = 2 ** 30; // From here on they are derived from ids.

const buffers = () => library.require('buffer').Buffer;
const textOf = (path) => (typeof path === 'string' ? path : native.decode(path));
const isFolder = (node) => node.type === S_IFDIR;

function encoded(text, encoding) {
  if (!encoding || /^utf-?8$/i.test(encoding)) return text;
  return encoding === 'buffer' ? buffers().from(text) : buffers().from(text).toString(encoding);
}

function onPaths(syscall, effect, given, step) {
  const paths = given.length === 1 ? [textOf(given[0])] : [textOf(given[0]), textOf(given[1])];
  for (let i = 0; i < paths.length; i++) {
    if (native.isOpaque(paths[i]) && core.settings.files !== 'assumed') core.unknowable('an unknowable path');
  }
  return { syscall, effect, paths, step() { return step(paths[0], paths[1], this); } };
}

function onDescriptor(syscall, effect, fd, step) {
  if (fd !== (fd | 0) || fd < 0) library.require('internal/validators').validateInt32(fd, 'fd', 0);
  if (fd <= STDERR) core.undecided(fd ? `${syscall} on descriptor ${fd}` : 'standard input');
  return { syscall, effect, fd, step: () => step(descriptors[fd] ?? closed(fd)) };
}

// A number that the program did not get from us may be one of Node's own descriptors.
const NODES_OWN = 64;
const closed = (fd) => (fd < NODES_OWN ? core.unknowable(`what descriptor ${fd} is`) : fail('EBADF'));

// Where the program can see a descriptor, one stand-in reuses numbers as the kernel does and one does not.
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
  const place = writes(flags) || creates || flags & O_TRUNC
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
const isPosition = (position) => typeof position === 'bigint' ? position >= 0n : Number.isSafeInteger(position) && position >= 0;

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
  const start = flags & O_APPEND ? sizeOf(node) : isPosition(position) ? Number(position) : file.position;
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

// A job may fill a buffer long before its callback. So that a program that uses it too early is noticed,
// the second stand-in spoils the bytes until then.
function spoil(views) {
  const [WHAT, FILLER] = ['a buffer that a job is filling', 0xa5];
  if (views.some(native.veiled) || !core.standIn(WHAT, false, true)) return undefined;
  const copies = views.map((view) => view.slice());
  const isIntact = watch(views.map((view) => view.fill(FILLER)));
  return () => (isIntact() ? views.forEach((view, i) => view.set(copies[i])) : core.unknowable(WHAT));
}

function read(fd, views, position, isAsync) {
  const restore = isAsync && descriptors[fd]?.isSeen ? spoil(views) : undefined;
  const call = onDescriptor('read', isPosition(position) ? READS : MOVES, fd, (file) => readInto(file, views, position));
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

// Opens a file and, as a further step of the same job, does `use(file)`, whose errors name `syscall`.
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

function smallOption(value, most, name) {
  if (value !== undefined && value !== null && (value !== (value & most))) core.undecided(`this ${name}`);
  return value ?? 0;
}

function makeEntry(path, node) {
  const place = placeToChange(path);
  if (place.node !== 'ENOENT') fail('EEXIST');
  if (!isFolder(node) && path[path.length - 1] === '/') fail('ENOENT');
  setEntry(place, node);
}

// Node makes the folders one job at a time: `path` now, then those in `rest`. It gives the first it made.
function makeFolders(given, mode, path, rest, first) {
  const proceed = (made) => rest.length > 0 ? makeFolders(given, mode, rest[0], rest.slice(1), made) : undefined;
  const finish = (call, made) => ((call.next = proceed(made)), made && firstFolder(made));
  const call = onPaths('mkdir', CHANGES, [path], () => {
    try {
      makeEntry(path, { type: S_IFDIR, mode });
      return finish(call, first ?? path);
    } catch (failure) {
      const parent = path.slice(0, max(0, path.lastIndexOf('/')));
      if (failure.code === 'ENOENT' && parent) call.next = makeFolders(given, mode, parent, [path, ...rest], first);
      else if (failure.code !== 'EEXIST') throw failure;
    }
    call.next ??= onPaths('mkdir', READS, [path], (_, __, check) => {
      check.shown = [given];
      if (!isFolder(existing(find(path)))) fail(rest.length > 0 ? 'ENOTDIR' : 'EEXIST');
      return finish(check, first);
    });
    return undefined;
  });
  call.shown = [given];
  return call;
}

// Whether Node gives it as it was spelt or as an absolute path depends on its version and the form of call.
const firstFolder = (path) => path[0] === '/' ? path : native.opaque('the spelling of the first folder made');

function needEmpty(folder) {
  if ((disk.namesIn(folder) ?? core.unknowable(CONTENTS)).length > 0) fail('ENOTEMPTY');
}

// Node's console looks behind a Proxy.
function unknowableNames() {
  const refuse = () => core.unknowable(CONTENTS);
  const target = Object.assign([], { [Symbol.for('nodejs.util.inspect.custom')]: () => native.opaque(CONTENTS) });
  return new Proxy(target, { get: (_, key) => (key === 'then' ? undefined : refuse()), ownKeys: refuse, has: refuse });
}

function changeAttributes(node, path, mode) {
  disk.needRight(node, node.mode === undefined ? C.W_OK : 0, path);
  if (mode === undefined) return;
  if (isFolder(node) && (mode & C.S_IRWXU) !== C.S_IRWXU) core.unknowable(`the right to use ${path}`);
  node.mode = node.exactMode = mode & ~C.S_IFMT;
}

const stat = (syscall, follow) => (path, big) =>
  onPaths(syscall, READS, [path], (text) => fieldsOf(existing(find(text, follow, S_IFREG)), big, text));
const flush = (syscall) => (fd) => onDescriptor(syscall, READS, fd, () => undefined);
const attributes = (syscall, path, mode) => onPaths(syscall, CHANGES, [path], (text) =>
  changeAttributes(existing(placeToChange(text, true, S_IFREG).node), text, mode));

// A request follows the arguments that each function counts. `this` is {isAsync, isSeen}.
const calls = {
  stat: stat('stat', true),
  lstat: stat('lstat', false),
  fstat: (fd, big) => onDescriptor('fstat', READS, fd, ({ node }) => fieldsOf(node, big, '')),
  access(path, mode) {
    const right = smallOption(mode, C.R_OK | C.W_OK | C.X_OK, 'mode of access');
    return onPaths('access', READS, [path], (text) => {
      const node = existing(find(text, true, S_IFREG));
      if (right) disk.needRight(node, right, text);
    });
  },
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
    return read(fd, list.map((view) => viewOf(view)), position, this.isAsync);
  },
  writeBuffer(fd, buffer, offset, length, position) {
    const view = viewOf(buffer, offset ?? 0, length ?? buffer.byteLength - (offset ?? 0));
    return write(fd, [view], position, this.isAsync);
  },
  writeBuffers(fd, list, position) {
    return write(fd, list.map((view) => viewOf(view)), position, this.isAsync);
  },
  writeString(fd, text, position, encoding) {
    const bytes = buffers().from(text, buffers().isEncoding(encoding) ? encoding : 'utf8');
    return write(fd, [viewOf(bytes)], position, this.isAsync);
  },
  fsync: flush('fsync'),
  fdatasync: flush('fdatasync'),
  ftruncate: (fd, size) =>
    onDescriptor('ftruncate', CHANGES, fd, ({ node, flags }) => writes(flags) ? disk.resize(node, size) : fail('EINVAL')),
  chmod: (path, mode) => attributes('chmod', path, mode),
  fchmod: (fd, mode) => onDescriptor('fchmod', CHANGES, fd, ({ node }) => changeAttributes(node, 'a file', mode)),
  utimes: (path, _accessed, _modified) => attributes('utime', path),
  futimes: (fd, _accessed, _modified) => onDescriptor('futime', READS, fd, ({ node }) => changeAttributes(node, 'a file')),
  readdir: (path, encoding, withTypes) => onPaths('scandir', LISTS, [path], (text) => {
    const folder = existing(disk.walk(text, { assume: S_IFDIR }).node);
    const names = isFolder(folder) ? disk.namesIn(folder) : fail('ENOTDIR');
    if (!names) return unknowableNames();
    const shown = names.map((name) => encoded(name, encoding));
    return withTypes ? [shown, names.map((name) => DIRENT_TYPES[disk.childOf(folder, name).type])] : shown;
  }),
  readlink: (path, encoding) => onPaths('readlink', READS, [path], (text) =>
    encoded(existing(find(text, false)).target ?? fail('EINVAL'), encoding)),
  realpath: (path, encoding) => onPaths('realpath', READS, [path], (text) => {
    const place = disk.walk(text, { assume: S_IFREG });
    return existing(place.node) && encoded(place.path, encoding);
  }),
  mkdir: (path, mode, recursive) => recursive
    ? makeFolders(textOf(path), mode, textOf(path), [])
    : onPaths('mkdir', CHANGES, [path], (text) => makeEntry(text, { type: S_IFDIR, mode })),
  mkdtemp(prefix, encoding) {
    const template = core.facts.BINDING_ADDS_TEMPLATE ? `${textOf(prefix)}XXXXXX` : textOf(prefix);
    const id = core.task(null); // It is never released, so no other folder gets the name.
    const name = (id + core.standIn('the name of a temporary folder', 36 ** 5, 2e9 - 2 ** 30)).toString(36);
    const path = template.slice(0, -name.length) + core.standIn('the name of a temporary folder', name, name.toUpperCase());
    const call = onPaths('mkdtemp', CHANGES, [path], () => {
      makeEntry(path, { type: S_IFDIR, mode: C.S_IRWXU });
      return encoded(path, encoding);
    });
    return Object.assign(call, { shown: [template.slice(0, -name.length) + native.opaque('the name of a temporary folder')] });
  },
  symlink(target, path, _type) {
    const call = onPaths('symlink', CHANGES, [path], (text) =>
      makeEntry(text, { type: S_IFLNK, target: textOf(target) || fail('ENOENT'), size: buffers().byteLength(target) }));
    return Object.assign(call, { shown: [textOf(target), textOf(path)] });
  },
  link: (from, to) => onPaths('link', CHANGES, [from, to], (source, path) => {
    const old = placeToChange(source, false, S_IFREG);
    const node = existing(old.node);
    disk.needOneDevice(old, placeToChange(path));
    makeEntry(path, isFolder(node) && find(path, false) === 'ENOENT' ? fail('EPERM') : node);
  }),
  unlink: (path) => onPaths('unlink', CHANGES, [path], (text) => {
    const place = placeToChange(text, false, S_IFREG);
    setEntry(place, isFolder(existing(place.node)) ? fail('EISDIR') : 'ENOENT');
  }),
  rmdir: (path) => onPaths('rmdir', CHANGES, [path], (text) => {
    const place = placeToChange(text, false, S_IFDIR);
    if (!place.dots) needEmpty(isFolder(existing(place.node)) ? place.node : fail('ENOTDIR'));
    setEntry(place, 'ENOENT');
  }),
  rename: (from, to) => onPaths('rename', CHANGES, [from, to], (source, path) => {
    const [old, place] = [placeToChange(source, false, S_IFREG), placeToChange(path)];
    disk.needOneDevice(old, place);
    const node = existing(old.node);
    if (node === place.node) return;
    if (!isFolder(node) && path[path.length - 1] === '/') fail('ENOTDIR');
    if (disk.isWithin(place.path, old.path)) fail('EINVAL');
    if (disk.isWithin(old.path, place.path)) fail('ENOTEMPTY');
    if (place.node !== 'ENOENT') {
      if (isFolder(node) !== isFolder(place.node)) fail(isFolder(node) ? 'ENOTDIR' : 'EISDIR');
      if (isFolder(node)) needEmpty(place.node);
    }
    setEntry(place, node);
    setEntry(old, 'ENOENT');
  }),
  copyFile(from, to, mode) {
    const exclusive = smallOption(mode, C.COPYFILE_EXCL | C.COPYFILE_FICLONE, 'mode of copyFile') & C.COPYFILE_EXCL;
    return onPaths('copyfile', CHANGES, [from, to], (source, path, call) => {
      const node = openNode(source, 0);
      if (isFolder(node)) core.undecided('copying a folder as a file');
      const copy = openNode(path, O_WRONLY | O_CREAT | (exclusive && O_EXCL));
      if (copy === node) return;
      disk.resize(copy, 0);
      call.step = () => void Object.assign(copy, {
        mode: node.mode, exactMode: node.exactMode, size: node.size, veiled: node.veiled,
        bytes: node.veiled ? node.bytes?.slice() : disk.bytesOf(node).slice(),
      });
    });
  },
};

module.exports = { calls, onPaths, withFile, readInto, writeFrom, reserveDescriptor, textOf };
