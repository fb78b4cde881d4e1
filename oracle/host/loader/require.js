// require() of anything but a built-in module of today's Node.
const core = load('loop/core');
const loader = load('loader/loader');
const files = load('loader/files');

const notFound = () => core.error(Error, 'MODULE_NOT_FOUND');

function resolve(folder, request, options) {
  if (typeof request !== 'string' || options !== undefined) core.undecided('this require.resolve');
  const found = files.isPath(request)
    ? files.forRequire(request, folder)
    : load('loader/builtins').nameOf(request, core.atLeast(14, 18)) && request;
  if (found === undefined) throw notFound();
  return found;
}

function requireModule(path) {
  if (!(core.atLeast(22, 12) || (core.atLeast(20, 19) && !core.atLeast(21, 0)))) {
    throw core.error(Error, 'ERR_REQUIRE_ESM');
  }
  return load('loader/esm').requireModule(path);
}

function requireFile(path, parent) {
  if (loader.cache[path] !== undefined) return loader.cache[path].exports;
  const source = files.textAt(path);
  const json = path.endsWith('.json');
  const body = json || loader.bodyOf(source, path, loader.declaredType(path));
  if (body === undefined) return requireModule(path);
  const file = loader.newModule(path, parent);
  try {
    if (json) Object.assign(file, { exports: JSON.parse(source), loaded: true });
    else loader.run(body, file);
  } catch (error) {
    delete loader.cache[path];
    throw error;
  }
  return file.exports;
}

function require(request, folder, parent) {
  const found = resolve(folder, request);
  if (files.isPath(found)) return requireFile(found, parent);
  return load(`node/${found.replace(/^node:/, '')}`) ?? core.undecided(`require('${request}')`);
}

module.exports = { require, requireFile, resolve };
