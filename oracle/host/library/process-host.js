// The members of process that describe its surroundings: streams, environment, arguments, clock.
const core = load('loop/core');
const { unprintable, invalidType } = load('library/api');

const SMALLEST_HIGH_WATER_MARK = 16384;

function chunkText(chunk, encoding) {
  if (typeof chunk === 'string') {
    if (encoding && !/^utf-?8$/i.test(encoding)) core.undecided(`writing text as ${encoding}`);
    return chunk;
  }
  if (native.kindOf(chunk) === 'Proxy') return load('library/inspect').inspect(chunk);
  if (!(chunk instanceof Uint8Array)) throw invalidType();
  const text = load('library/encodings').decode(chunk, 'utf8');
  if (text.includes('\ufffd')) core.undecided('writing bytes that are not UTF-8');
  return text;
}

// Files and pipes are written synchronously, so the callback is a tick.
function outputStream(name, fd, send) {
  const waiting = new Set();
  function write(chunk, ...rest) {
    const callback = rest.find((argument) => typeof argument === 'function');
    const text = chunkText(chunk, rest[0] === callback ? undefined : rest[0]);
    send(text);
    if (callback) {
      // Node merges such calls into one tick, unless the console wrote in between.
      if (waiting.has(callback)) core.undecided(`two writes to ${name} that share a callback`);
      waiting.add(callback);
      core.nextTick(() => {
        waiting.delete(callback);
        if (core.atLeast(20, 0)) callback(null);
        else callback();
      });
    }
    return text.length * 3 < SMALLEST_HIGH_WATER_MARK || core.standIn(`${name}'s buffer`, 1, 0) > 0;
  }
  const stream = {
    fd,
    get write() {
      return write;
    },
    // The console would call the replacement.
    set write(_) {
      core.undecided(`replacing ${name}.write`);
    },
  };
  unprintable(stream, name);
  return core.guard(stream, name);
}

// The environment holds what the program has set. All else belongs to a machine we do not know.
function environment() {
  const known = new Map();
  const read = (_, name) => {
    if (typeof name === 'symbol') return undefined;
    return known.has(name) ? known.get(name) : core.unknowable(`process.env.${name}`);
  };
  const whole = () => core.unknowable('process.env');
  return new Proxy(Object.create(null), {
    get: read,
    has: (target, name) => read(target, name) !== undefined,
    set(_, name, value) {
      const text = `${value}`;
      if (name === 'TZ') core.undecided('process.env.TZ');
      if (name === 'UV_THREADPOOL_SIZE') {
        if (!/^\d{1,9}$/.test(text)) core.undecided('a UV_THREADPOOL_SIZE that is not a number');
        native.op(core.OP.POOL_SIZE, 0, Number(text));
      }
      return Boolean(known.set(name, text));
    },
    deleteProperty(_, name) {
      if (name === 'UV_THREADPOOL_SIZE') core.undecided('deleting UV_THREADPOOL_SIZE');
      return Boolean(known.set(name, undefined));
    },
    ownKeys: whole,
    defineProperty: whole,
    getOwnPropertyDescriptor: whole,
  });
}

function hrtime(earlier = [0, 0]) {
  if (!Array.isArray(earlier)) throw invalidType();
  const elapsed = load('loop/clock').nanoseconds() - earlier[0] * 1e9 - earlier[1];
  const seconds = Math.floor(elapsed / 1e9);
  return [seconds, elapsed - seconds * 1e9];
}
hrtime.bigint = () => BigInt(load('loop/clock').nanoseconds());

const argv = [undefined, native.settings.file];
Object.defineProperty(argv, 0, { get: () => core.unknowable('the path of node') });
unprintable(argv, 'process.argv');

module.exports = {
  stdout: outputStream('process.stdout', 1, native.write),
  stderr: outputStream('process.stderr', 2, () => {}),
  env: environment(),
  versions: core.guard({ node: native.settings.node.join('.') }, 'process.versions'),
  argv,
  hrtime,
};
