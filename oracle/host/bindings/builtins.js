// How Node's loader of built-in modules gets their code.
const library = load('library/modules');

module.exports = ({ config = library.about.config }) => ({
  builtinIds: library.ids,
  moduleIds: library.ids, // Its older name.
  config,
  hasCachedBuiltins: () => true,
  compileFunction: (id) => (exports, require, module, process, internalBinding, primordials) =>
    library.run(id, { exports, require, module, process, internalBinding, primordials }),
  setInternalLoaders: (internalBinding, require) =>
    void Object.assign(library, { internalBinding, require }),
});
