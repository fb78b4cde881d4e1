// fetch, under --files assumed: every request succeeds, after any time, with an unknowable body.
const core = load('loop/core');
const { unknowableData } = load('bindings/common');
const { whenAborted } = load('web/abort');
const { incomplete } = load('web/interfaces');
const { NETWORK, queue } = load('web/tasks');

const WHAT = 'the body of a response';

const arrival = (signal, value) => new Promise((resolve, reject) => {
  signal?.throwIfAborted();
  if (signal) whenAborted(signal, () => reject(signal.reason));
  queue(native.PAGE_TASK.RESPONSE, NETWORK, () => resolve(value));
});

function fetch(address, { signal } = {}) {
  if (core.settings.files !== 'assumed') core.undecided('fetch without --files assumed');
  if (/^\s*(data|blob|file|about):/i.test(address)) core.undecided('fetch without the network');
  let reads = 0;
  const read = (value) => (reads++ ? core.undecided('rereading a body') : arrival(signal, value));
  const text = () => read(native.opaque(WHAT));
  const json = () => read(unknowableData(WHAT, {}));
  return arrival(signal, { __proto__: incomplete('Response'), ok: true, status: 200, text, json });
}

module.exports = { globals: { fetch } };
