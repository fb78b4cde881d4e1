// import(). QuickJS says which file calls it, and Node wants the id that it gave that file.
const core = load('loop/core');
const library = load('library/modules');

const ID = library.binding('util').privateSymbols?.host_defined_option_symbol;
const { keys } = Object;
const NativePromise = Promise;
const ids = { __proto__: null };

// `compiled` is a function, a script or a module. To the oldest Nodes it is its own id.
function add(name, compiled, id) {
  if (ID) compiled[ID] = id;
  ids[name] = ID ? id : compiled;
  return compiled;
}

const isObject = (value) => Object(value) === value;

function attributesOf(options) {
  if (options !== undefined && !isObject(options)) throw core.engineError(TypeError);
  if (options?.assert !== undefined) core.undecided('an import assertion');
  const given = options?.with;
  if (given !== undefined && !isObject(given)) throw core.engineError(TypeError);
  const attributes = { __proto__: null, ...given };
  for (const key of keys(attributes)) {
    if (typeof attributes[key] !== 'string') throw core.engineError(TypeError);
  }
  return attributes;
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
