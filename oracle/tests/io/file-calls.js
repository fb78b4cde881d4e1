// Makes the same file calls in the form that FORM names, and prints what each gives.
const fs = require('fs');
const { promisify } = require('util');

const forms = {
  sync: (name, args) => fs[`${name}Sync`](...args),
  callback: (name, args) => promisify(fs[name])(...args),
  promise: (name, args) =>
    fs.promises[name] && name !== 'open' ? fs.promises[name](...args) : forms.callback(name, args),
};

function describe(value) {
  if (value instanceof fs.Stats)
    return [value.isDirectory(), value.isSymbolicLink(), value.isFile() && value.size];
  if (value instanceof fs.Dirent) return [value.name, value.isFile(), value.isSymbolicLink()];
  return Array.isArray(value) ? value.map(describe) : value;
}

async function call(name, ...args) {
  try {
    const value = await forms[FORM](name, args);
    console.log(name, name === 'open' ? typeof value : describe(value));
    return value;
  } catch (error) {
    // An error without a code is the engine's, for a call that this Node lacks.
    return console.log(name, error.code && error.message, { ...error });
  }
}

const recursive = { recursive: true };
const mayLack = { throwIfNoEntry: false };
const CALLS = [
  ['readFile', 'absent'],
  ['readFile', '.'],
  ['readFile', '.', 'utf8'],
  ['readFile', 'old', 'utf8'],
  ['stat', 'old/x'],
  ['stat', 'old/'],
  ['stat', ''],
  ['stat', 'x'.repeat(300)],
  ['access', 'old', 6],
  ['lstat', 'old/x', mayLack],
  ['stat', 'absent', mayLack],
  ['lstat', 'real-link'],
  ['readlink', 'real-link'],
  ['readFile', 'real-link/inner', 'utf8'],
  ['writeFile', 'real-link/inner', 'changed'],
  ['readFile', 'real-folder/inner', 'utf8'],
  ['mkdir', 'd'],
  ['mkdir', 'd'],
  ['mkdir', 'x/y'],
  ['mkdir', 'd', recursive],
  ['mkdir', 'old', recursive],
  ['mkdir', 'old/x', recursive],
  ['writeFile', 'd/a', 'é'],
  ['appendFile', 'd/a', Buffer.from('b')],
  ['stat', 'd/a'],
  ['readFile', 'd/../d/./a'],
  ['readFile', 'x/../d/a'],
  ['rmdir', 'd'],
  ['rmdir', 'old'],
  ['writeFile', 'd/a', '', { flag: 'wx' }],
  ['writeFile', 'd', ''],
  ['writeFile', 'new/', ''],
  ['writeFile', 'empty', ''],
  ['readFile', 'empty'],
  ['writeFile', Buffer.from('hex'), '6869', 'hex'],
  ['rename', 'old', 'd/new'],
  ['rename', 'old', 'd/new'],
  ['rename', 'd', 'd/e'],
  ['rename', 'hex', 'd'],
  ['rename', 'd', 'hex'],
  ['rename', 'd', 'real-folder'],
  ['rename', 'real-folder', 'moved'],
  ['readFile', 'moved/inner', 'utf8'],
  ['stat', 'real-link'],
  ['copyFile', 'd/new', 'copy'],
  ['copyFile', 'hex', 'copy', 1],
  ['copyFile', 'absent', 'copy'],
  ['readFile', 'copy', 'hex'],
  ['symlink', 'd', 'link'],
  ['symlink', 'd', 'link'],
  ['readFile', 'link/a', 'utf8'],
  ['readlink', 'd'],
  ['symlink', 'loop', 'loop'],
  ['stat', 'loop'],
  ['link', 'hex', 'twin'],
  ['appendFile', 'twin', '!'],
  ['readFile', 'hex', 'utf8'],
  ['truncate', 'twin', 5],
  ['readFile', 'hex'],
  ['link', 'd', 'no'],
  ['readdir', 'd'],
  ['readdir', 'copy'],
  ['readdir', '.', { withFileTypes: true }],
  ['readdir', 'd', 'buffer'],
  ['unlink', 'd'],
  ['unlink', 'link'],
  ['utimes', 'copy', 1, 1],
  ['chmod', 'absent', 0o600],
  ['rm', 'd', recursive],
  ['access', 'd/a'],
  ['rm', 'd', { force: true }],
  ['rm', 'moved', recursive],
];

(async () => {
  for (const args of CALLS) await call(...args);
  const fd = await call('open', 'copy', 'r+');
  const bytes = Buffer.alloc(4);
  await call('write', fd, 'XY', 1);
  await call('read', fd, bytes, 1, 3, null);
  await call('unlink', 'copy');
  await call('writev', fd, [bytes, bytes], 20);
  await call('ftruncate', fd, 23);
  await call('fstat', fd);
  await forms.callback('readFile', [fd, 'latin1']).then(console.log);
  for (const name of ['fsync', 'close', 'close']) await call(name, fd);
  await call('write', await call('open', 'hex', 'r'), 'x');
  await call('read', await call('open', 'hex', 'a'), bytes, 0, 1, 0);
  await call('readdir', '.');
})();
