// Node cuts small Buffers from a shared pool. Their offsets would record the order of events, and
// depend on all that Node did before, so the pool is a stand-in: the first run does without it.
const core = load('loop/core');
const library = load('library/modules');

const { BUFFER_POOL } = native.REFINEMENT;
const POOL = "Node's pool of buffers";

library.adapt('buffer', {
  after({ Buffer }) {
    let { poolSize } = Buffer;
    const pooled = () => native.refined(BUFFER_POOL) && core.standIn(POOL, false, true);
    Object.defineProperty(Buffer, 'poolSize', {
      get: () => (native.running() && !core.calledByProgram() && !pooled() ? 0 : poolSize),
      set: (size) => void (poolSize = size),
    });
    // Only a program that looks behind a Buffer can tell, and its search then starts over.
    native.hideKeys(Buffer.prototype);
    const typedArray = Object.getPrototypeOf(Uint8Array.prototype);
    for (const name of ['buffer', 'byteOffset']) {
      const { get } = Object.getOwnPropertyDescriptor(typedArray, name);
      Object.defineProperty(Buffer.prototype, name, {
        get() {
          if (core.calledByProgram()) core.refined(BUFFER_POOL);
          return Reflect.apply(get, this, []);
        },
        configurable: true,
      });
    }
    for (const name of ['allocUnsafe', 'allocUnsafeSlow']) {
      core.replace(Buffer, name, (allocate) => (size) => (core.calledByProgram()
        ? allocate(size).fill(core.standIn('uninitialised memory', 0, 0xa5))
        : allocate(size)));
    }
  },
});
