// The system calls on paths. Each takes the arguments of its binding and gives a call, as jobs.js
// describes it. Source: Linux's manual pages and src/node_file.cc.
const core = load('loop/core');
const library = load('library/modules');
const { buffers, unknowableData } = load('bindings/common');
const disk = load('bindings/fs/disk');
const { EFFECT, onPaths, textOf } = load('bindings/fs/jobs');
const { openNode } = load('bindings/fs/descriptors');
const { fieldsOf } = load('bindings/fs/stats');

const { fail, existing, isFolder, find, placeToChange, setEntry } = disk;
const { READS, LISTS, CHANGES } = EFFECT;
const C = library.binding('constants').fs;
const { S_IFDIR, S_IFREG, S_IFLNK, O_WRONLY, O_CREAT, O_EXCL } = C;
const DIRENT_TYPES =
  { [S_IFDIR]: C.UV_DIRENT_DIR, [S_IFREG]: C.UV_DIRENT_FILE, [S_IFLNK]: C.UV_DIRENT_LINK };
const CONTENTS = "a folder's contents";
const FILLED = 'XXXXXX'.length; // How many characters mkdtemp fills in.
const TEMPORARY = 'the name of a temporary folder';

function encoded(text, encoding) {
  if (!encoding || /^utf-?8$/i.test(encoding)) return text;
  return encoding === 'buffer' ? buffers().from(text) : buffers().from(text).toString(encoding);
}

const flagsOf = (value, known, name) =>
  ((value ?? 0) === (value & known) ? value & known : core.undecided(`this ${name}`));

function makeEntry(path, node) {
  const place = placeToChange(path);
  if (place.node !== 'ENOENT') fail('EEXIST');
  if (!isFolder(node) && path[path.length - 1] === '/') fail('ENOENT');
  setEntry(place, node);
}

// Whether Node gives it as it was spelt or as an absolute path is not the same in every release.
function firstFolder(path) {
  if (!path || !core.facts.MKDIR_NAMES_FOLDERS) return undefined;
  return path[0] === '/' ? path : native.opaque('the spelling of the first folder made');
}

// A recursive mkdir takes a job for each attempt: at `path` now, then at those in `rest`. It gives
// the first folder that it made.
function makeFolders(given, mode, path, rest, first) {
  const shown = core.facts.MKDIR_NAMES_FOLDERS ? [given] : [];
  const attempt = (effect, step) => ({ ...onPaths('mkdir', effect, [path], step), shown });

  function goOn(call, made) {
    if (rest.length > 0) call.next = makeFolders(given, mode, rest[0], rest.slice(1), made);
    return firstFolder(made);
  }

  function checkExisting(_path, _other, call) {
    if (!isFolder(existing(find(path)))) fail(rest.length > 0 ? 'ENOTDIR' : 'EEXIST');
    return goOn(call, first);
  }

  return attempt(CHANGES, (_path, _other, call) => {
    const parent = path.slice(0, Math.max(0, path.lastIndexOf('/')));
    try {
      makeEntry(path, { type: S_IFDIR, mode });
    } catch (failure) {
      if (failure.code === 'EEXIST') call.next = attempt(READS, checkExisting);
      else if (failure.code !== 'ENOENT' || !parent) throw failure;
      else call.next = makeFolders(given, mode, parent, [path, ...rest], first);
      return undefined;
    }
    return goOn(call, first ?? path);
  });
}

const needEmpty = (folder) =>
  (disk.namesIn(folder) ?? core.unknowable(CONTENTS)).length === 0 || fail('ENOTEMPTY');

const stat = (syscall, follow) => (path, big) => onPaths(syscall, READS, [path], (text) =>
  fieldsOf(existing(find(text, follow, S_IFREG)), big, text));

const attributes = (syscall, path, mode) => onPaths(syscall, CHANGES, [path], (text) =>
  disk.changeAttributes(existing(placeToChange(text, true, S_IFREG).node), text, mode));

module.exports = {
  stat: stat('stat', true),
  lstat: stat('lstat', false),
  access(path, mode) {
    const right = flagsOf(mode, C.R_OK | C.W_OK | C.X_OK, 'mode of access');
    return onPaths('access', READS, [path], (text) => {
      const node = existing(find(text, true, S_IFREG));
      if (right) disk.needRight(node, right, text);
    });
  },
  chmod: (path, mode) => attributes('chmod', path, mode),
  utimes: (path, _accessed, _modified) => attributes('utime', path),
  readdir: (path, encoding, withTypes) => onPaths('scandir', LISTS, [path], (text) => {
    const folder = existing(disk.walk(text, { assume: S_IFDIR }).node);
    const names = isFolder(folder) ? disk.namesIn(folder) : fail('ENOTDIR');
    if (!names) return unknowableData(CONTENTS, []);
    const shown = names.map((name) => encoded(name, encoding));
    if (!withTypes) return shown;
    return [shown, names.map((name) => DIRENT_TYPES[disk.childOf(folder, name).type])];
  }),
  readlink: (path, encoding) => onPaths('readlink', READS, [path], (text) =>
    encoded(existing(find(text, false)).target ?? fail('EINVAL'), encoding)),
  realpath: (path, encoding) => onPaths('realpath', READS, [path], (text) => {
    const place = disk.walk(text, { assume: S_IFREG });
    return existing(place.node) && encoded(place.path, encoding);
  }),
  mkdir: (path, mode, recursive) => (recursive
    ? makeFolders(textOf(path), mode, textOf(path), [])
    : onPaths('mkdir', CHANGES, [path], (text) => makeEntry(text, { type: S_IFDIR, mode }))),
  mkdtemp(prefix, encoding) {
    const start = textOf(prefix).slice(0, core.facts.BINDING_ADDS_TEMPLATE ? undefined : -FILLED);
    const id = core.task(null); // It is never released, so no other folder gets the name.
    const digits = (offset) => (36 ** (FILLED - 1) * offset + id).toString(36);
    const path = start + core.standIn(TEMPORARY, digits(1), digits(11).toUpperCase());
    const call = onPaths('mkdtemp', CHANGES, [path], () => {
      makeEntry(path, { type: S_IFDIR, mode: C.S_IRWXU });
      return encoded(path, encoding);
    });
    return { ...call, shown: [start + native.opaque(TEMPORARY)] };
  },
  symlink(to, path, _type) {
    const [target, size] = [textOf(to), buffers().byteLength(to)];
    const call = onPaths('symlink', CHANGES, [path], (text) =>
      makeEntry(text, { type: S_IFLNK, target: target || fail('ENOENT'), size }));
    return { ...call, shown: [target, textOf(path)] };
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
  // The library has checked that a folder is removed only if that was asked for.
  rmSync: (path, _retries, _recursive, _delay) => onPaths('rm', CHANGES, [path], (text) => {
    if (find(text, false, S_IFDIR) !== 'ENOENT') setEntry(placeToChange(text), 'ENOENT');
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
  copyFile(from, to, given) {
    const flags = flagsOf(given, C.COPYFILE_EXCL | C.COPYFILE_FICLONE, 'mode of copyFile');
    return onPaths('copyfile', CHANGES, [from, to], (source, path, call) => {
      const node = openNode(source, 0);
      if (isFolder(node)) core.undecided('copying a folder as a file');
      const copy = openNode(path, O_WRONLY | O_CREAT | (flags & C.COPYFILE_EXCL && O_EXCL));
      if (copy === node) return;
      disk.resize(copy, 0);
      call.step = () => {
        const { mode, exactMode, size, veiled } = node;
        const bytes = (veiled ? node.bytes : disk.bytesOf(node))?.slice();
        Object.assign(copy, { mode, exactMode, size, veiled, bytes });
      };
    });
  },
};
