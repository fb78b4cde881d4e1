// The global object of a page, in place of Node's. When callbacks run is decided in reference/browser.
const core = load('loop/core');

const { CALL } = native;

for (const name of ['process', 'global', 'Buffer', 'setImmediate', 'clearImmediate']) {
  delete globalThis[name];
}

core.calls[CALL.MAIN] = () => {
  const { file, source } = native.entry();
  native.nameEntry(file, file);
  load('loader/source').compile(source, 'script', file, (text) => native.compile(text, file));
};
core.calls[CALL.FINISH] = () => native.op(native.OP.EXIT, 0, 0, native.ENDING.NATURAL);
