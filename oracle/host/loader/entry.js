// Hands the program to Node's own loader.
const core = load('loop/core');
const library = load('library/modules');
const { refuseIfMissing } = load('loader/missing');
const { refuseIfOfEntry } = load('loader/source');
load('loader/lexer');

const { settings } = core;
const PLAIN_PATH = /^[\w/.-]*$/;

// With `--module module`, Node sees that extension when it picks a loader...
library.adapt('internal/modules/run_main', {
  primordials: {
    StringPrototypeEndsWith: (path, end) => (settings.module ? '.mjs' : path).endsWith(end),
  },
});

// ... and when its loader of ES modules asks for the format.
library.adapt('internal/modules/esm/get_format', {
  after(exports) {
    const { defaultGetFormatWithoutErrors: isNewer } = exports;
    const given = () => (isNewer ? settings.module : { format: settings.module });
    for (const name of ['defaultGetFormat', 'defaultGetFormatWithoutErrors']) {
      if (!exports[name]) continue;
      core.replace(exports, name, (original) => (url, ...rest) =>
        (settings.module && `${url}` === settings.url ? given() : original(url, ...rest)));
    }
  },
});

// Node's loader of CommonJS would look at the extension and the package.
function runAsCommonJS(Module) {
  const { _extensions: loaders } = Module;
  const extension = settings.file.endsWith('.mjs') ? '.mjs' : '.js';
  const usual = loaders[extension];
  loaders[extension] = (main, file) => {
    if (usual) loaders[extension] = usual;
    else delete loaders[extension];
    main._compile(native.entry().source, file, 'commonjs');
  };
  Module._load(settings.file, null, true);
}

library.adapt('internal/modules/typescript', {
  after(exports) {
    exports.stripTypeScriptModuleTypes = () => core.undecided('TypeScript');
  },
});

library.adapt('internal/modules/cjs/loader', {
  after(exports) {
    const { _extensions: loaders } = exports.Module ?? exports;
    loaders['.node'] = (_, file) => core.undecided(`the native addon ${file}`);
  },
});

function run() {
  const { file } = settings;
  if (/\.[cm]?ts$/.test(file)) core.undecided('TypeScript');
  const { pathToFileURL } = library.require('url');
  settings.url = PLAIN_PATH.test(file) ? `file://${file}` : pathToFileURL(file).href;
  native.nameEntry(file, settings.url);
  const Module = library.require('module');
  if (settings.module === 'commonjs') runAsCommonJS(Module);
  else Module.runMain(file);
}

// Some uncaught errors are no outcome of the program.
function checkUncaught(error) {
  refuseIfOfEntry(error);
  refuseIfMissing(error);
}

module.exports = { run, checkUncaught };
