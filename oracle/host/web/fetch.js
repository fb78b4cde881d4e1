// fetch, under --files assumed: every request succeeds, after any time, with a body that is
// unknowable.
const core = load('loop/core');
const { whenAborted } = load('web/abort');
const { INSPECT, incomplete } = load('web/interfaces');
const { NETWORK, queue } = load('web/tasks');

const WHAT = 'the body of a response';

// Data that may be held, passed on and shown, but not looked into.
function unknowableData() {
  const show = () => native.opaque(WHAT);
  const refuse = () => core.unknowable(WHAT);
  const get = (target, key) => (key === 'then' || typeof key === 'symbol' ? target[key] : refuse());
  const traps = { get, has: refuse, set: refuse, ownKeys: refuse, getPrototypeOf: refuse };
  return new Proxy(
    {
      [INSPECT]: show,
      [Symbol.toPrimitive]: show,
      get [Symbol.iterator]() {
        return refuse();
      },
    },
    traps,
  );
}

function arrival(signal, value) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    if (signal) whenAborted(signal, () => reject(signal.reason));
    queue(native.PAGE_TASK.RESPONSE, NETWORK, () => resolve(value));
  });
}

function fetch(address, { signal } = {}) {
  if (core.settings.files !== 'assumed') core.undecided('fetch without --files assumed');
  if (/^\s*(data|blob|file|about):/i.test(address)) {
    core.undecided('fetch of anything but the network');
  }
  let used = false;
  function read(value) {
    if (used) core.undecided('reading a body twice');
    used = true;
    return arrival(signal, value);
  }
  const body = { text: () => read(native.opaque(WHAT)), json: () => read(unknowableData()) };
  return arrival(signal, { __proto__: incomplete('Response'), ok: true, status: 200, ...body });
}

module.exports = { globals: { fetch } };
