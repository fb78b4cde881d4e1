// The members that Node's C++ gives the process object, and its environment.
// Source: src/node_process_object.cc and src/node_env_var.cc.
const core = load('loop/core');
const library = load('library/modules');

const { op, OP, NOTE } = native;
const { process, about } = library;
const { settings } = core;

// Every machine has these, with values of its own. Others of their kind may or may not be set.
const ALWAYS_SET = ['PATH', 'HOME', 'PWD'];
const USUAL = 'USER LOGNAME SHELL TERM LANG LANGUAGE LC_ALL TZ HOSTNAME OLDPWD SHLVL _'.split(' ');
const maybeSet = (name) => USUAL.includes(name) || /^(LC|XDG)_/.test(name);

// A list of the variables has few in one stand-in, and these too in the other.
const OTHERS = [...USUAL, ...Array.from({ length: 100 }, (_, index) => `OTHER_VARIABLE_${index}`)];
const LISTING = 'which variables are set';

const variables = { __proto__: null };
const changed = { __proto__: null }; // Set or deleted by the program.
const readAtStart = { __proto__: null };

// Node's library sees none of the machine's variables.
function read(name) {
  if (!native.running()) return void (readAtStart[name] = true);
  if (name in changed || !core.calledByProgram()) return variables[name];
  const isListed = !(name in variables) && OTHERS.includes(name);
  if (isListed && core.standIn(LISTING, false, true)) return native.opaque(LISTING);
  native.note(NOTE.VARIABLE, name);
  if (name in variables) return variables[name];
  if (maybeSet(name)) core.unknowable(`process.env.${name}`);
  return ALWAYS_SET.includes(name) ? native.opaque(`process.env.${name}`) : undefined;
}

function write(name, value) {
  const text = `${value}`;
  if (/^(TZ)?$|[=\0]/.test(name) || /\0/.test(text)) core.undecided(`setting the variable ${name}`);
  if (name === 'UV_THREADPOOL_SIZE') {
    if (!/^\d{1,9}$/.test(text)) core.undecided('a UV_THREADPOOL_SIZE that is not a number');
    op(OP.POOL_SIZE, 0, Number(text));
  }
  variables[name] = text;
  return true;
}

const ORDINARY = { writable: true, enumerable: true, configurable: true };
const describe = (value) => (value === undefined ? undefined : { value, ...ORDINARY });

const environment = new Proxy({}, {
  get: (target, key) =>
    (typeof key === 'symbol' || key in target ? variables[key] ?? target[key] : read(key)),
  has: (target, name) => name in target || (typeof name === 'string' && read(name) !== undefined),
  set: (_, name, value) => ((changed[`${name}`] = true), write(name, value)),
  defineProperty: (_, name, given) => (Object.keys(ORDINARY).every((flag) => given[flag])
    ? write(`${name}`, given.value)
    : core.undecided('defining such a variable')),
  deleteProperty(_, name) {
    if (name === 'UV_THREADPOOL_SIZE') core.undecided('deleting UV_THREADPOOL_SIZE');
    changed[name] = true;
    return delete variables[name];
  },
  getOwnPropertyDescriptor: (_, key) => describe(typeof key === 'string' ? read(key) : undefined),
  ownKeys() {
    const usual = core.standIn(LISTING, ['PATH'], [...ALWAYS_SET, ...OTHERS]);
    const untouched = usual.filter((name) => !(name in changed || name in variables));
    return [...untouched, ...Object.keys(variables)];
  },
});

const fixed = (value) => ({ value, enumerable: true, configurable: true });
const LARGEST_PID = 2 ** 22;
const pid = (what, least, first, second) => ({
  get: () => native.identity(what, least, LARGEST_PID, core.standIn(what, first, second)),
  enumerable: true,
  configurable: true,
});

// The library reads these as it starts, and then does no more than hold them.
function machineText(object, key, what, atStart, text = native.opaque) {
  Object.defineProperty(object, key, {
    get: () => (native.running() ? text(what) : atStart),
    set: (value) => native.running() && core.define(object, key, value),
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
  pid: pid('process.pid', 1, 31415, 4158000),
  ppid: pid('process.ppid', 0, 2772000, 1),
});
Object.assign(process, { env: environment, argv: [], execArgv: [], debugPort: 9229 });
machineText(process, 'execPath', 'the path of node', '/usr/bin/node');
// Programs search the arguments for their flags, which opaque text would not allow. A stand-in will
// do for that, but not for any other use.
const OTHER_USE = /\bargv\b(?!\.(includes|indexOf|length|slice\([1-9])|\[[1-9])/;
let usesNode = false;
core.onSource((text, own) => (usesNode ||= own && text.includes('argv') && OTHER_USE.test(text)));
machineText(process.argv, 0, 'the path of node', '/usr/bin/node', (what) =>
  ((usesNode || settings.mask) && !library.binding('util').isInsideNodeModules()
    ? native.opaque(what)
    : core.standIn(what, '/usr/bin/node', '/home/user/.nvm/current/nodejs')));

native.hideKeys(process);

const hidden = library.binding('util').privateSymbols ?? {};
const exitInfo = hidden.exit_info_private_symbol ?? hidden.exiting_aliased_Uint32Array;
if (exitInfo) process[exitInfo] = new Int32Array(3);

core.onStart(() => {
  // Node follows links to find the module, but not for this.
  const { file, cwd, given } = settings;
  process.argv[1] = given ? library.require('path').resolve(cwd, given) : file;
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
