// Node cuts small Buffers from a shared pool. Their offsets would record the order of events, and depend
// on all that Node did before, so the pool is a stand-in: the first run does without it.
const core = load('loop/core');
const library = load('library/modules');

// These look into text, and what they give keeps no mark of an opaque one.
function refuseOpaque(object, name) {
  core.replace(object, name, (original) => function (...args) {
    if (typeof args[0] === 'string' || native.isUnknown(args[0])) core.textOf(args[0]);
    return Reflect.apply(original, this, args);
  });
}

library.adapt('path', { after: (path) => refuseOpaque(path, 'isAbsolute') });

library.adapt('buffer', {
  after(exports) {
    const { Buffer } = exports;
    refuseOpaque(Buffer, 'from');
    if (exports.btoa) refuseOpaque(exports, 'btoa');
    let { poolSize } = Buffer;
    let noticed = false;
    const pooled = () => noticed && core.standIn("Node's pool of buffers", false, true);
    Object.defineProperty(Buffer, 'poolSize', {
      get: () => (native.running() && !core.calledByProgram() && !pooled() ? 0 : poolSize),
      set: (size) => void (poolSize = size),
    });
    // Only a program that looks behind a Buffer can tell, and its search then starts over.
    const typedArray = Object.getPrototypeOf(Uint8Array.prototype);
    for (const name of ['buffer', 'byteOffset']) {
      const { get } = Object.getOwnPropertyDescriptor(typedArray, name);
      Object.defineProperty(Buffer.prototype, name, {
        get() {
          if (native.running() && core.calledByProgram()) core.refined(native.REFINEMENT.BUFFER_POOL);
          return Reflect.apply(get, this, []);
        },
        configurable: true,
      });
    }
    for (const name of ['allocUnsafe', 'allocUnsafeSlow']) {
      core.replace(Buffer, name, (allocate) => (size) => {
        const seen = native.running() && core.calledByProgram();
        return seen ? allocate(size).fill(core.standIn('uninitialised memory', 0, 0xa5)) : allocate(size);
      });
    }
    core.onStart(() => (noticed = native.refined(native.REFINEMENT.BUFFER_POOL)));
  },
});
