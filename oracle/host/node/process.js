// The process object. What ends a run or reports an error is in core.js, which emits through this.
const core = load('loop/core');
const { unprintable, expectType } = load('library/api');
const EventEmitter = load('node/events');

const UNMODELLED_EVENT = /^(SIG[A-Z0-9]+|warning|multipleResolves|worker|workerMessage)$/;

const listening = (method) =>
  function (event, listener) {
    if (typeof event === 'string' && UNMODELLED_EVENT.test(event)) {
      core.undecided(`the process event ${event}`);
    }
    return Reflect.apply(EventEmitter.prototype[method], this, [event, listener]);
  };

const host = () => load('library/process-host');

const process = {
  __proto__: EventEmitter.prototype,
  on: listening('on'),
  addListener: listening('on'),
  prependListener: listening('prependListener'),
  exit: core.exit,
  get nextTick() {
    return core.nextTick;
  },
  // Node's own streams and sockets would call the replacement.
  set nextTick(_) {
    core.undecided('replacing process.nextTick');
  },
  get exitCode() {
    return core.state.exitCode;
  },
  set exitCode(code) {
    if (code != null && !Number.isInteger(code)) core.undecided('an exit code that is no integer');
    core.state.exitCode = code;
  },
  get stdout() {
    return host().stdout;
  },
  get stderr() {
    return host().stderr;
  },
  get env() {
    return host().env;
  },
  get argv() {
    return host().argv;
  },
  get hrtime() {
    return host().hrtime;
  },
  get version() {
    return `v${host().versions.node}`;
  },
  get versions() {
    return host().versions;
  },
  get pid() {
    return core.standIn('process.pid', 4242, 31337);
  },
  platform: 'linux',
  cwd: () => native.settings.cwd,
  uptime: () => load('loop/clock').sinceStart() / 1000,
  emitWarning(warning) {
    if (!(warning instanceof Error)) expectType(warning, 'string');
  },
  [Symbol.toStringTag]: 'process',
};
unprintable(process, 'the process object');

module.exports = core.state.process = core.guard(process, 'process');
