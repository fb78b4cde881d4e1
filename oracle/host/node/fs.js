// The callback and sync forms of the file calls in io/fs-*.js.
const core = load('loop/core');
const files = load('bindings/io/files');
const reads = load('bindings/io/fs-reads');

const { JOB } = core;
const PROMISIFY = Symbol.for('nodejs.util.promisify.custom');
const lazy = (file, name) => (...args) => load(file)[name](...args);
const writeFileWith = (flag) => (...args) =>
  load('bindings/io/fs-changes').writeFileAs(JOB.WRITE_FILE, flag)(...args);

const calls = {
  access: reads.access,
  appendFile: writeFileWith('a'),
  lstat: reads.lstat,
  readdir: reads.readdir,
  readFile: reads.readFileAs(JOB.READ_FILE),
  stat: reads.stat,
  writeFile: writeFileWith('w'),
};
for (const name of ['copyFile', 'mkdir', 'mkdtemp', 'rename', 'rmdir', 'unlink']) {
  calls[name] = lazy('bindings/io/fs-changes', name);
}
for (const name of ['close', 'fstat', 'fsync', 'open', 'read', 'write']) {
  calls[name] = lazy('bindings/io/fs-descriptors', name);
}

function callbackOf(name, args) {
  if (typeof args[args.length - 1] === 'function') return args.pop();
  if (name === 'close' && core.atLeast(15, 9) && args.length === 1) return () => {};
  if (name === 'write' || args.some((argument) => typeof argument === 'function')) {
    core.undecided(`this form of fs.${name}`);
  }
  return core.expectCallback(undefined);
}

const fs = {
  constants: core.guard({ F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1 }, 'fs.constants'),
  get promises() {
    return load('node/fs/promises');
  },
  createReadStream: lazy('bindings/io/fs-streams', 'createReadStream'),
  createWriteStream: lazy('bindings/io/fs-streams', 'createWriteStream'),
  exists(path, callback) {
    if (typeof path !== 'string' || typeof callback !== 'function') {
      core.undecided('this form of fs.exists');
    }
    files.submit(reads.access, [path], (error) => callback(!error));
  },
  existsSync(path) {
    try {
      files.runSync(reads.access, [path]);
      return true;
    } catch {
      return false;
    }
  },
};

for (const name in calls) {
  const movesData = name === 'read' || name === 'write';
  fs[`${name}Sync`] = (...args) => files.runSync(calls[name], args);
  fs[name] = (...args) => {
    const callback = callbackOf(name, args);
    files.submit(calls[name], args, (error, value) => {
      if (movesData) callback(error, value ?? 0, args[1]);
      else if (error || value === undefined) callback(error);
      else callback(null, value);
    });
  };
  for (const value of [name, `${name}Sync`]) Object.defineProperty(fs[value], 'name', { value });
}
if (core.atLeast(14, 14)) {
  fs.rmSync = (...args) => files.runSync(load('bindings/io/fs-changes').rm, args);
}

fs.exists[PROMISIFY] = (path) => new Promise((resolve) => fs.exists(path, resolve));
for (const [name, count] of [['read', 'bytesRead'], ['write', 'bytesWritten']]) {
  fs[name][PROMISIFY] = (...args) => new Promise((resolve, reject) => {
    fs[name](...args, (error, n, buffer) =>
      error ? reject(error) : resolve({ [count]: n, buffer }));
  });
}

module.exports = core.guard(fs, 'fs');
