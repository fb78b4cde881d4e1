// Node's library: its modules, as we adapt them, and its bindings.
//
// A binding NAME is what Node's own binary has under that name, with every function a stub,
// overlaid with what bindings/NAME.js exports. That may be a function of the stubbed binding.
const core = load('loop/core');
const shapes = load('library/shapes');

const { about, modules, bindings: bindingShapes, language } = JSON.parse(native.libraryIndex());
const { apply } = Reflect;
const adapters = { __proto__: null };
const bindings = { __proto__: null };

// Changes how one module is loaded; call it before that happens. All members are optional.
//   requires     {id: exports} to hand it in the place of other modules
//   primordials  members to hand it in the place of the real ones
//   scope        the same for the other names that pack.js gives it
//   instead      (scope) => exports, to run in its place
//   after        (exports), once it has run
function adapt(id, adapter) {
  (adapters[id] ??= []).push(adapter);
}

function run(id, given) {
  const own = adapters[id] ?? [];
  let scope = given;
  for (const { requires, primordials, scope: extra } of own) {
    const { require } = scope;
    scope = { ...scope, ...extra };
    if (requires) scope.require = (name) => requires[name] ?? require(name);
    if (primordials) scope.primordials = { __proto__: scope.primordials ?? null, ...primordials };
  }
  const instead = own.find((adapter) => adapter.instead)?.instead;
  if (!instead && !modules[id]) core.undecided(`Node's module ${id}`);
  shapes.loading.depth += core.settings.real;
  let result;
  try {
    result = instead
      ? (scope.module.exports = instead(scope))
      : apply(native.libraryCode(modules[id][0], modules[id][1])(scope), scope.exports, []);
  } finally {
    shapes.loading.depth -= core.settings.real;
  }
  for (const { after } of own) after?.(scope.module?.exports ?? scope.exports);
  return result;
}

function binding(name) {
  if (bindings[name]) return bindings[name];
  const shape = bindingShapes[name] ?? { is: 'object', members: {} };
  const made = (bindings[name] = shapes.build(shape, name));
  const ours = load(`bindings/${name}`);
  const members = (typeof ours === 'function' ? ours(made) : ours) ?? {};
  Object.defineProperties(made, Object.getOwnPropertyDescriptors(members));
  for (const key of Object.keys(members)) {
    const real = shape.members[key]?.[0];
    if (real?.is !== 'function' || !made[key].prototype) continue;
    shapes.fill(made[key], real.members, `${name}.${key}`);
    shapes.fill(made[key].prototype, real.methods, `${name}.${key}`);
  }
  delete bindingShapes[name];
  return made;
}

function process() {}

module.exports = {
  about, // {version, arch, platform, release, versions, features}
  language,
  ids: Object.keys(modules),
  has: (id) => id in modules,
  takenBy: (id) => modules[id].slice(2), // See pack.js.
  bindingNames: Object.keys(bindingShapes),
  adapt,
  run,
  binding,
  // Those of our members that this version of the binding has.
  thoseOf: (stubbed, ours) =>
    core.fromEntries(Object.entries(ours).filter(([name]) => name in stubbed)),
  process: new process(),
  // start.js sets these.
  require: undefined,
  primordials: undefined,
  perContext: {},
};
