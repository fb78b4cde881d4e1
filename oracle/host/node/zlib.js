// One-shot compression as pool jobs. Compressed bytes are unknowable, but remember their input.
const core = load('loop/core');
const unknown = load('bindings/io/unknown');
const { Buffer } = load('node/buffer');

// Output is made 16 KiB to a job, and input up to this size cannot grow past that.
const ONE_CHUNK = 16000;

const compress = (format) => (input) => {
  if (typeof input !== 'string' && (unknown.is(input) || !(input instanceof Uint8Array))) return;
  const content = Buffer.from(input);
  return [unknown.bytes('compressed bytes', { note: { format, content } }), content.length];
};

const expand = (...formats) => (input) => {
  const { format, content } = unknown.noteOf(input) ?? {};
  return formats.includes(format) ? [Buffer.from(content), content.length] : undefined;
};

// Each returns its result and the size of the plain data, or undefined for input it cannot judge.
const codecs = {
  gzip: compress('gzip'),
  deflate: compress('zlib'),
  deflateRaw: compress('raw'),
  gunzip: expand('gzip'),
  inflate: expand('zlib'),
  inflateRaw: expand('raw'),
  unzip: expand('gzip', 'zlib'),
};

const zlib = {};
for (const [name, codec] of Object.entries(codecs)) {
  const run = (input, options) =>
    (options === undefined && codec(input)) || core.undecided(`this input to zlib.${name}`);
  zlib[name] = (input, callback) => {
    const [result, size] = run(input, typeof callback === 'function' ? undefined : {});
    if (size === 0 || size > ONE_CHUNK) core.undecided(`zlib.${name} of ${size} bytes`);
    // Before Node 26.15 the result passes through a stream, whose end is a tick.
    core.work(core.JOB.ZLIB, size, () =>
      core.atLeast(26, 15) ? callback(null, result) : core.nextTick(callback, null, result));
  };
  zlib[`${name}Sync`] = (input, options) => {
    const [result] = run(input, options);
    native.op(core.OP.BLOCK, 0, 0, Infinity);
    return result;
  };
}

module.exports = core.guard(zlib, 'zlib');
