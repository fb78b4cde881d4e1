// What the module loaders ask of the files. They find no file that is only assumed.
const library = load('library/modules');
const { throwCoded } = load('bindings/common');
const disk = load('bindings/fs/disk');
const { EFFECT, onPaths, runSync } = load('bindings/fs/jobs');

const { fs: { S_IFDIR }, os: { errno } } = library.binding('constants');
const [FILE, FOLDER] = [0, 1];
const MAIN_ENDINGS = ['', '.js', '.json', '.node', '/index.js', '/index.json', '/index.node'];
const INDEXES = ['index.js', 'index.json', 'index.node'];
const WASM_START = '\0asm';

const nodeAt = (path) =>
  runSync(onPaths('stat', EFFECT.READS, [path], (text) => disk.find(text))).result;

function internalModuleStat(path) {
  const node = nodeAt(path);
  return typeof node === 'string' ? -errno[node] : node.type === S_IFDIR ? FOLDER : FILE;
}

// The text of a file, or undefined if there is none.
function readText(path) {
  const node = nodeAt(path);
  return typeof node === 'string' || node.type === S_IFDIR ? undefined : disk.textIn(node);
}

// The place, among the candidates, of the first that is a file.
function legacyMainResolve(folder, main, base) {
  const { resolve } = library.require('path');
  const { fileURLToPath } = library.require('internal/url');
  const start = folder.startsWith('file:') ? resolve(fileURLToPath(folder), '..') : folder;
  const candidates = [
    ...MAIN_ENDINGS.map((ending) => typeof main === 'string' && resolve(start, main) + ending),
    ...INDEXES.map((name) => resolve(start, name)),
  ];
  const found = candidates.findIndex((path) => path && internalModuleStat(path) === FILE);
  if (found >= 0) return found;
  const from = base === undefined ? '<base unknown>' : fileURLToPath(base);
  const sought = candidates[0] || resolve(start, INDEXES[0]);
  const message = `Cannot find package '${sought}' imported from ${from}`;
  return throwCoded(Error, 'ERR_MODULE_NOT_FOUND', message);
}

function internalModuleReadJSON(path) {
  const text = readText(path)?.replace(/^\ufeff/, '');
  return [text, /"(main|name|type|exports|imports)"/.test(text ?? '')];
}

const members = { internalModuleStat, legacyMainResolve, internalModuleReadJSON };
members.getFormatOfExtensionlessFile = (path) => (readText(path)?.startsWith(WASM_START) ? 1 : 0);

module.exports = { readText, members };
