// Finds and reads package.json files. Source: src/node_modules.cc.
const core = load('loop/core');
const library = load('library/modules');
const { readText } = load('bindings/fs/modules');
const fieldsOf = load('loader/package');

const { stringify } = JSON;
const TYPE = 2; // Its place in what readPackageJSON gives.

const folderOf = (path) => path.slice(0, path.lastIndexOf('/'));
const toPath = (url) =>
  (url.startsWith('file:') ? library.require('internal/url').fileURLToPath(url) : url);
const ifText = (value) => (typeof value === 'string' ? value : undefined);
const mapping = (value) => (value && typeof value === 'object' ? stringify(value) : ifText(value));

const packages = { __proto__: null }; // Node reads each only once, too.

function readPackageJSON(path) {
  if (packages[path]) return packages[path];
  const text = readText(path);
  if (text === undefined) return undefined;
  const fields = fieldsOf(text) ?? core.undecided(`the malformed ${path}`);
  const { name, main, type, imports, exports } = fields;
  const kind = type === 'module' || type === 'commonjs' ? type : 'none';
  return (packages[path] = [name, ifText(main), kind, mapping(imports), mapping(exports), path]);
}

// The nearest package.json above a path, or else the path of the last that was tried.
function scopeOf(path) {
  for (let folder = folderOf(path); ; folder = folderOf(folder)) {
    const file = `${folder}/package.json`;
    if (folder.endsWith('/node_modules')) return file;
    const found = readPackageJSON(file);
    if (found || folder === '') return found ?? file;
  }
}

const ifFound = (scope) => (typeof scope === 'string' ? undefined : scope);
const typeIn = (scope) => (ifFound(scope)?.[TYPE] === 'none' ? undefined : ifFound(scope)?.[TYPE]);

module.exports = {
  readPackageJSON,
  getNearestParentPackageJSON: (path) => ifFound(scopeOf(path)),
  getNearestParentPackageJSONType: (path) => typeIn(scopeOf(path)),
  getPackageScopeConfig: (url) => scopeOf(toPath(url)),
  getPackageType: (url) => typeIn(scopeOf(toPath(url))),
  setLazyPathHelpers(meta, url) {
    const filename = toPath(url);
    Object.assign(meta, { dirname: folderOf(filename) || '/', filename });
  },
};
