// The members that Node's C++ gives the process object, and its environment.
// Source: src/node_process_object.cc and src/node_env_var.cc.
const core = load('loop/core');
const library = load('library/modules');

const { op, OP, NOTE } = native;
const { process, about } = library;
const { settings } = core;

// Every machine has these, with values of its own. Others of their kind may or may not be set.
const ALWAYS_SET = ['PATH', 'HOME', 'PWD'];
const MAYBE_SET = /^(USER|LOGNAME|SHELL|TERM|LANG|LANGUAGE|LC_\w+|TZ|HOSTNAME|OLDPWD|SHLVL|_|XDG_\w+)$/;

// What stands for the rest of a machine's variables when they are listed.
const OTHERS = Array.from({ length: 100 }, (_, index) => `OTHER_VARIABLE_${index}`);

const variables = { __proto__: null };
const removed = { __proto__: null };
const readAtStart = { __proto__: null };

// Node's library sees none of the machine's variables.
function read(name) {
  if (!native.running()) return void (readAtStart[name] = true);
  const byProgram = core.calledByProgram();
  if (name in variables || name in removed || !byProgram) return variables[name];
  if (OTHERS.includes(name)) return native.opaque('which variables are set');
  native.note(NOTE.VARIABLE, name);
  if (MAYBE_SET.test(name)) core.unknowable(`process.env.${name}`);
  return ALWAYS_SET.includes(name) ? native.opaque(`process.env.${name}`) : undefined;
}

function write(name, value) {
  const text = `${value}`;
  if (/^$|[=\0]/.test(name) || /\0/.test(text)) core.undecided('a variable that no environment can hold');
  if (name === 'TZ') core.undecided('process.env.TZ');
  if (name === 'UV_THREADPOOL_SIZE') {
    if (!/^\d{1,9}$/.test(text)) core.undecided('a UV_THREADPOOL_SIZE that is not a number');
    op(OP.POOL_SIZE, 0, Number(text));
  }
  variables[name] = text;
  return true;
}

const describe = (value) =>
  value === undefined ? undefined : { value, writable: true, enumerable: true, configurable: true };

const environment = new Proxy({}, {
  get(target, name) {
    if (typeof name === 'symbol' || (name in target && !(name in variables))) return target[name];
    if (name in variables && !(name in removed) && core.calledByProgram()) {
      native.note(NOTE.VARIABLE, name);
    }
    return read(name);
  },
  has: (target, name) => name in target || (typeof name === 'string' && read(name) !== undefined),
  set: (_, name, value) => ((removed[`${name}`] = true), write(name, value)),
  defineProperty: (_, name, { value, writable, enumerable, configurable }) =>
    (writable && enumerable && configurable ? write(`${name}`, value) : core.undecided('defining such a variable')),
  deleteProperty(_, name) {
    if (name === 'UV_THREADPOOL_SIZE') core.undecided('deleting UV_THREADPOOL_SIZE');
    removed[name] = true;
    return delete variables[name];
  },
  getOwnPropertyDescriptor: (_, name) => (typeof name === 'string' ? describe(read(name)) : undefined),
  ownKeys() {
    const usual = core.standIn('which variables are set', ALWAYS_SET.slice(0, 1), [...ALWAYS_SET, ...OTHERS]);
    return [...usual.filter((name) => !(name in removed || name in variables)), ...Object.keys(variables)];
  },
});

const fixed = (value) => ({ value, enumerable: true, configurable: true });
const identity = (what, first, second) => ({
  get: () => core.standIn(what, first, second),
  enumerable: true,
  configurable: true,
});

// The library reads these as it starts, and then does no more than hold them.
function machineText(object, key, what, atStart, text = native.opaque) {
  Object.defineProperty(object, key, {
    get: () => (native.running() ? text(what) : atStart),
    set: (value) => native.running() && Object.defineProperty(object, key, { value, writable: true }),
    enumerable: true,
    configurable: true,
  });
}

machineText(process, 'title', 'the path of node', 'node');
Object.defineProperties(process, {
  version: fixed(`v${about.version}`),
  versions: fixed({ ...about.versions }),
  arch: fixed(about.arch),
  platform: fixed(about.platform),
  release: fixed(about.release),
  // A small prime and a large number with many factors, so that arithmetic on them shows.
  pid: identity('process.pid', 13, 55440),
  ppid: identity('process.ppid', 27720, 1),
});
Object.assign(process, { env: environment, argv: [], execArgv: [], debugPort: 9229 });
machineText(process, 'execPath', 'the path of node', '/usr/bin/node');
// Programs search the arguments for their flags, which opaque text would not allow.
machineText(process.argv, 0, 'the path of node', '/usr/bin/node', (what) =>
  (settings.mask && !library.binding('util').isInsideNodeModules()
    ? native.opaque(what)
    : core.standIn(what, '/usr/bin/node', '/home/user/.nvm/current/nodejs')));

const hidden = library.binding('util').privateSymbols ?? {};
const exitInfo = hidden.exit_info_private_symbol ?? hidden.exiting_aliased_Uint32Array;
if (exitInfo) process[exitInfo] = new Int32Array(3);

core.onStart(() => {
  process.argv[1] = settings.file;
  if (settings.node !== about.version || settings.libuv !== about.versions.uv) {
    Object.defineProperty(process, 'version', fixed(`v${settings.node}`));
    Object.assign(process.versions, { node: settings.node, uv: settings.libuv });
  }
  for (const pair of settings.variables ?? []) {
    const name = pair.slice(0, pair.indexOf('='));
    if (name.startsWith('NODE_') && (readAtStart[name] || name === 'NODE_OPTIONS')) {
      core.undecided(`${name}, which Node reads as it starts,`);
    }
    write(name, pair.slice(name.length + 1));
  }
});

module.exports = { read, variables };
