// ES modules, one step at a time, as V8 offers them to Node's loader. Source: src/module_wrap.cc.
const core = load('loop/core');
const library = load('library/modules');
const source = load('loader/source');
const reads = load('loader/reads');
const referrers = load('loader/referrers');

const { MODULE_STATUS: STATUS, CALLBACK, NOTE } = native;
const { apply } = Reflect;
const { keys } = Object;
const { stringify } = JSON;
const FACADE = "export * from 'it'; export { default } from 'it'; export const __esModule = true;";

module.exports = (binding) => {
  const symbols = library.binding('symbols');
  const real = binding.ModuleWrap.prototype;
  const callbacks = { initializeMeta: undefined, resolverFor: undefined };

  const refuseIfRunning = (wrap) =>
    wrap.getStatus() === binding.kEvaluating && core.undecided('importing a module while it runs');

  class ModuleWrap {
    #module; // QuickJS's own.
    #requests = []; // Each once, as V8 lists them.
    #places = []; // For each of QuickJS's requests, its place in that list.
    #imported; // For each of V8's, a ModuleWrap or the promise of one.
    getModuleRequests = () => this.#requests;
    getNamespace = () => native.moduleNamespace(this.#module);
    getError = () => native.moduleState(this.#module)[3];
    isGraphAsync = () => this.#some((wrap) => native.moduleState(wrap.#module)[1]);

    // (url, context, text, line, column, id) or (url, context, names, run, CommonJS module)
    constructor(url, context, text, run, commonJS, id) {
      if (context !== undefined) core.undecided('a module in another context');
      this.url = url;
      this.synthetic = typeof text !== 'string';
      if (this.synthetic) {
        this.#module = native.syntheticModule(url, text, () => void apply(run, this, []));
        if (commonJS && symbols.imported_cjs_symbol) this[symbols.imported_cjs_symbol] = commonJS;
      } else {
        if (url === core.settings.url) native.note(NOTE.MODULE);
        this.#module = source.compileModule(text, url, this);
        referrers.add(url, this, typeof id === 'symbol' ? id : Symbol(url));
        this.#listRequests();
      }
      const awaits = native.moduleState(this.#module)[1];
      this.hasTopLevelAwait = real.hasTopLevelAwait ? () => awaits : awaits;
    }

    #listRequests() {
      const places = { __proto__: null };
      const all = native.moduleRequests(this.#module);
      for (let i = 0; i < all.length; i++) {
        const specifier = all[i][0];
        const attributes = { __proto__: null, ...all[i][1] };
        const key = keys(attributes).length ? stringify([specifier, attributes]) : specifier;
        this.#places[i] = places[key] ??= this.#requests.length;
        this.#requests[places[key]] = { specifier, attributes, phase: binding.kEvaluationPhase };
      }
    }

    #importedAt(place) {
      const found = this.#imported[place];
      return #module in found ? found : native.promiseState(found)[1];
    }

    // Whether `test` holds for this module or one that it imports, however indirectly.
    #some(test, seen = new library.primordials.SafeSet()) {
      if (seen.has(this)) return false;
      seen.add(this);
      return test(this) || this.#requests.some((_, i) => this.#importedAt(i).#some(test, seen));
    }

    // Older Nodes pass a function that promises each module, and newer ones the modules.
    link(first, modules = first) {
      if (typeof first !== 'function') return void (this.#imported = modules);
      this.#imported = this.#requests.map((asked) => first(asked.specifier, asked.attributes));
      return this.#imported;
    }

    instantiate() {
      this.#some((wrap) => {
        if (refuseIfRunning(wrap) || wrap.getStatus() !== binding.kUninstantiated) return;
        if (wrap.#places.length && !wrap.#imported) core.undecided('a half-loaded module');
        for (let i = 0; i < wrap.#places.length; i++) {
          native.resolveRequest(wrap.#module, i, wrap.#importedAt(wrap.#places[i]).#module);
        }
      });
      try {
        native.linkModule(this.#module);
      } catch (error) {
        // Older Nodes take more turns to explain a missing export, which they know by V8's text.
        const explains = !binding.kEvaluationPhase && this.url !== core.settings.url;
        if (explains && native.microtasksWaiting()) core.undecided('the turns of a failing import');
        throw error;
      }
    }

    get hasAsyncGraph() {
      return this.isGraphAsync();
    }

    instantiateSync() {
      this.instantiate();
      return this.hasAsyncGraph;
    }

    evaluate() {
      this.#some(refuseIfRunning);
      if (!this.synthetic) reads.forEntry = false;
      const first = this.getStatus() === binding.kInstantiated;
      const promise = native.evaluateModule(this.#module);
      if (first && this.synthetic) throwIfPromiseRejected(promise);
      return promise;
    }

    evaluateSync(filename, parent) {
      throwIfPromiseRejected(this.evaluate());
      return this.getNamespaceSync(filename, parent);
    }

    getNamespaceSync(filename, parent) {
      if (this.getStatus() === binding.kErrored) throw this.getError();
      if (!this.hasAsyncGraph) return this.getNamespace();
      const { codes } = library.require('internal/errors');
      throw new codes.ERR_REQUIRE_ASYNC_MODULE(filename, parent);
    }

    getStatus() {
      const { 0: status, 2: threw } = native.moduleState(this.#module);
      if (threw) return binding.kErrored;
      if (status === STATUS.UNLINKED) return binding.kUninstantiated;
      if (status === STATUS.LINKED) return binding.kInstantiated;
      return status === STATUS.EVALUATING ? binding.kEvaluating : binding.kEvaluated;
    }

    setExport(name, value) {
      if (!native.setExport(this.#module, name, value)) core.undecided(`the export ${name}`);
    }
  }

  function throwIfPromiseRejected(promise) {
    const state = native.promiseState(promise);
    if (state[0] !== library.binding('util').constants.kRejected) return;
    native.markHandled(promise);
    throw state[1];
  }

  // The newest Nodes fill it in their C++.
  native.setCallback(CALLBACK.IMPORT_META, (wrap, meta) => {
    const { url } = wrap;
    const id = referrers.idOf(url);
    if (!callbacks.resolverFor) return callbacks.initializeMeta(id, meta, wrap);
    if (url.startsWith('file:')) library.binding('modules').setLazyPathHelpers(meta, url);
    const resolve = callbacks.resolverFor(url);
    return Object.assign(meta, { main: Boolean(wrap.isMain), resolve, url });
  });

  return {
    ModuleWrap,
    throwIfPromiseRejected,
    setImportModuleDynamicallyCallback: (callback) => referrers.importWith(callback, binding),
    setInitializeImportMetaObjectCallback: (callback) => void (callbacks.initializeMeta = callback),
    setImportMetaResolveInitializer: (callback) => void (callbacks.resolverFor = callback),
    createRequiredModuleFacade(original) {
      const facade = new ModuleWrap('node:facade', undefined, FACADE);
      facade.link([original]);
      facade.instantiate();
      return facade.evaluateSync();
    },
  };
};
