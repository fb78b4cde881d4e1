// Finds and reads a program's own files for require and import, its own writes included.
const core = load('loop/core');
const files = load('bindings/io/files');
const { resolve } = load('node/path');

const isPath = (specifier) => /^(\/|\.\.?(\/|$))/.test(specifier);

// 'file', 'folder' or undefined. Under a policy that hides files, absence proves nothing.
function kindAt(path) {
  const node = files.find(files.runSync((operation) => operation.claim(path, 'read'), []));
  if (typeof node !== 'string') return node.directory ? 'folder' : 'file';
  return files.policy === 'real' ? undefined : core.unknowable(`the module ${path}`);
}

const realPath = (path) => (files.overlay.has(path) ? path : native.realPath(path));

function textAt(path) {
  const bytes = files.contentOf(files.find(path)) ?? core.unknowable(`the content of ${path}`);
  return load('loader/loader').sourceText(native.decode(bytes.slice().buffer));
}

function withExtension(path, extensions) {
  const found = extensions.map((extension) => path + extension).find((p) => kindAt(p) === 'file');
  if (found?.endsWith('.node')) core.undecided('a native addon');
  return found;
}

// The file that require() finds for a relative or absolute specifier, or undefined.
function forRequire(specifier, folder) {
  const path = resolve(folder, specifier);
  const extensions = ['.js', '.json', '.node'];
  const namesFolder = /(^|\/)\.{0,2}$/.test(specifier);
  let found = namesFolder ? undefined : withExtension(path, ['', ...extensions]);
  if (found === undefined && kindAt(path) === 'folder') {
    if (kindAt(`${path}/package.json`)) core.undecided(`the package ${specifier}`);
    found = withExtension(`${path}/index`, extensions);
  }
  return found && realPath(found);
}

module.exports = { isPath, kindAt, realPath, textAt, forRequire };
