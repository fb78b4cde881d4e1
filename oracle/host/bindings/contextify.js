// Compiles CommonJS files, and the scripts and functions of vm. Source: src/node_contextify.cc.
const core = load('loop/core');
const library = load('library/modules');
const source = load('loader/source');
const referrers = load('loader/referrers');

const NO_TIMEOUT = -1;

function refuseExtras(cachedData, producesCache, context, extensions) {
  if (cachedData !== undefined || producesCache) core.undecided("V8's code cache");
  if (context !== undefined || extensions?.length > 0) core.undecided('a new context of vm');
}

class ContextifyScript {
  #run;

  constructor(given, name, _line, _column, cachedData, producesCache, context, id) {
    refuseExtras(cachedData, producesCache, context);
    const text = source.checkScript(given, name);
    this.#run = () => native.compile(text, name);
    referrers.add(name, this, id);
  }

  runInContext(context, timeout) {
    refuseExtras(undefined, false, context ?? undefined);
    return timeout === NO_TIMEOUT ? this.#run() : core.undecided('a timeout of vm');
  }
}

module.exports = {
  ContextifyScript,
  isContext: () => false,
  compileFunction(text, name, _line, _column, cachedData, producesCache, context, extensions,
    parameters, id) {
    refuseExtras(cachedData, producesCache, context, extensions);
    const made = source.compileFunction(text, name, parameters ?? []);
    return { function: referrers.add(name, made, id) };
  },
  compileFunctionForCJSLoader(text, name, _, detectsModule) {
    const made = source.compileFunction(text, name, undefined, detectsModule);
    const id = library.binding('symbols').vm_dynamic_import_default_internal;
    return made ? { function: referrers.add(name, made, id) } : { canParseAsESM: true };
  },
  containsModuleSyntax: source.isModule,
};
