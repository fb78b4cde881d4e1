// import(). QuickJS says which file calls it, and Node wants the id that it gave that file.
const core = load('loop/core');
const library = load('library/modules');

const ID = library.binding('util').privateSymbols?.host_defined_option_symbol;
const { values } = Object;
const NativePromise = Promise;
const ids = { __proto__: null };

// `compiled` is a function, a script or a module. To the oldest Nodes it is its own id.
function add(name, compiled, id) {
  if (ID) compiled[ID] = id;
  ids[name] = ID ? id : compiled;
  return compiled;
}

function attributesOf(options = {}) {
  const attributes = { __proto__: null, ...options?.with };
  const isPlain = core.isObject(options) && options.assert === undefined &&
    (options.with === undefined || core.isObject(options.with)) &&
    values(attributes).every((value) => typeof value === 'string');
  return isPlain ? attributes : core.undecided('an import assertion, or such options of import(),');
}

function importWith(callback, { kEvaluationPhase: phase }) {
  native.setCallback(native.CALLBACK.IMPORT, (name, given, options) => {
    if (!(name in ids)) core.undecided('import() in code that no file holds');
    let specifier, attributes;
    try {
      specifier = `${given}`;
      attributes = attributesOf(options);
    } catch (error) {
      return library.primordials.PromiseReject(error);
    }
    const promise = phase === undefined
      ? callback(ids[name], specifier, attributes, name)
      : callback(ids[name], specifier, phase, attributes, name);
    return library.about.wrapsImport ? new NativePromise((resolve) => resolve(promise)) : promise;
  });
}

module.exports = { add, importWith, idOf: (name) => ids[name] };
