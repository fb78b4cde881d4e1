// Hands the program to Node's own loader.
const core = load('loop/core');
const library = load('library/modules');
const fieldsOf = load('loader/package');
for (const part of ['missing', 'source', 'lexer']) load(`loader/${part}`);

const { settings } = core;
const PLAIN_PATH = /^[\w/.-]*$/;

let Module;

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

// The entry file has been found and read already, which is most of the work of Node's loader. With
// no format, Node tells it by the syntax.
function runAsCommonJS(format) {
  const { _extensions: loaders } = Module;
  const extension = settings.file.endsWith('.mjs') ? '.mjs' : '.js';
  const usual = loaders[extension];
  loaders[extension] = (main, file) => {
    if (usual) loaders[extension] = usual;
    else delete loaders[extension];
    main._compile(native.entrySource(), file, format);
  };
  Module._load(settings.file, null, true);
}

// 'commonjs' or 'none' where that is plain to see. Anything else is for Node to work out.
function packageType(file) {
  if (file.endsWith('.cjs')) return 'commonjs';
  if (!file.endsWith('.js') || file.includes('/node_modules/')) return undefined;
  const text = native.entryScope();
  if (text === undefined) return 'none';
  const fields = fieldsOf(text);
  return fields && (fields.type ?? 'none');
}

const refuseTypeScript = () => core.undecided('TypeScript');

library.adapt('internal/modules/typescript', {
  after: (exports) => (exports.stripTypeScriptModuleTypes = refuseTypeScript),
});
library.adapt('internal/modules/cjs/loader', {
  after(exports) {
    Module = exports.Module ?? exports;
    Module._extensions['.node'] = (_, file) => core.undecided(`the native addon ${file}`);
  },
});

function run() {
  const { file } = settings;
  if (/\.[cm]?ts$/.test(file)) refuseTypeScript();
  settings.url = PLAIN_PATH.test(file)
    ? `file://${file}`
    : library.require('url').pathToFileURL(file).href;
  native.nameEntry(file, settings.url);
  Module._pathCache[`${file}\0`] = file;
  const type = settings.module ?? packageType(file);
  if (type === 'commonjs' || type === 'none') runAsCommonJS(type === 'none' ? undefined : type);
  else Module.runMain(file);
}

module.exports = { run };
