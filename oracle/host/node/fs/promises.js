// The promise forms of the file calls in io/fs-*.js.
const core = load('loop/core');
const files = load('bindings/io/files');
const reads = load('bindings/io/fs-reads');

// Microtask turns from a call's last job to the settling of its promise, measured on each Node.
// They show only among microtasks that a handled throw has left waiting.
const FIRST_VERSIONS = [[10, 0], [12, 0], [18, 0], [20, 0], [26, 10]];
const TURNS = {
  // kind: [on success, when the first job fails]
  plain: [[1, 1, 1, 2, 2], [1, 1, 1, 4, 4]],
  wrapped: [[2, 1, 1, 2, 2], [2, 1, 1, 4, 4]],
  wholeFile: [[3, 3, 9, 9, 1], [4, 2, 2, 5, 1]],
  append: [[4, 4, 10, 10, 2], [5, 3, 3, 6, 2]],
  handle: [[2, 1, 2, 3, 3]],
  close: [[0, 0, 5, 5, 5]],
};
const column = FIRST_VERSIONS.findLastIndex((version) => core.atLeast(...version));

function afterTurns(turns, settle) {
  if (turns === 0) settle();
  else core.queueMicrotask(() => afterTurns(turns - 1, settle));
}

function promised(kind, call, finish = (value) => value) {
  return (...args) => new Promise((resolve, reject) => {
    files.submit(call, args, (error, value, operation) => {
      const turns = TURNS[kind][error ? 1 : 0]?.[column];
      if (turns === undefined || (error && operation.job !== core.JOB.FS)) {
        core.undecided(`${error.code} from this call of fs.promises`);
      }
      afterTurns(turns, () => (error ? reject(error) : resolve(finish(value, args))));
    });
  });
}

const changes = (name) => (...args) => load('bindings/io/fs-changes')[name](...args);
const descriptors = (name) => (...args) => load('bindings/io/fs-descriptors')[name](...args);
const writeFileWith = (flag) => (operation, path, data, options) =>
  changes('writeFileAs')(core.JOB.WRITE_FILE_PROMISE, flag)(operation, path, data, options);

const transfer = (count) => (n, [, buffer]) =>
  Object.assign(core.atLeast(20, 0) ? Object.create(null) : {}, { [count]: n, buffer });

function handleOf(fd) {
  const on = (call) => (...args) => call(fd, ...args);
  const write = promised('handle', descriptors('write'), transfer('bytesWritten'));
  return core.guard({
    fd,
    then: undefined,
    close: on(promised('close', descriptors('close'))),
    read: on(promised('handle', descriptors('read'), transfer('bytesRead'))),
    stat: on(promised('handle', descriptors('fstat'))),
    write: (data, ...rest) =>
      data?.length === 0 ? core.undecided('an empty write') : write(fd, data, ...rest),
  }, 'FileHandle');
}

const promises = {
  access: promised('plain', reads.access),
  appendFile: promised('append', writeFileWith('a')),
  lstat: promised('wrapped', reads.lstat),
  open: promised('wrapped', descriptors('open'), handleOf),
  readdir: promised('wrapped', reads.readdir),
  readFile: promised('wholeFile', reads.readFileAs(core.JOB.READ_FILE_PROMISE)),
  stat: promised('wrapped', reads.stat),
  writeFile: promised('wholeFile', writeFileWith('w')),
};
for (const name of ['copyFile', 'mkdir', 'mkdtemp', 'rename', 'rmdir', 'unlink']) {
  promises[name] = promised('plain', changes(name));
}
if (core.atLeast(18, 4)) promises.constants = load('node/fs').constants;

module.exports = core.guard(promises, 'fs.promises');
