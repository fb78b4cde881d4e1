// The oldest Nodes find the exports of a CommonJS file with WebAssembly, which V8 first compiles on
// a thread of its own. That does not keep the loop alive: Node goes on in poll if the loop still
// runs, and otherwise between two runs of the loop. Source: SpinEventLoop in
// src/api/embed_helpers.cc.
const core = load('loop/core');
const library = load('library/modules');

const { op, OP, CALL, JOB, TIMER_FLAG } = native;
const { calls } = core;
const LEXER = 'internal/deps/cjs-module-lexer';
const COMPILE_MS = 5; // If the loop runs for this long, the lexer is taken to come in poll.

function afterLoop(resolve) {
  const { [CALL.BEFORE_EXIT]: beforeExit, [CALL.EXIT]: exit } = calls;
  const restore = () => Object.assign(calls, { [CALL.BEFORE_EXIT]: beforeExit, [CALL.EXIT]: exit });
  const timer = core.task(() => {
    restore();
    core.work(JOB.CPU, resolve);
    core.release(timer); // Not before, or the job would take its id.
  });
  op(OP.TIMER, timer, COMPILE_MS, 1 << TIMER_FLAG.UNREF);
  // It takes the place of beforeExit, which is then owed if the loop has no more to do.
  calls[CALL.BEFORE_EXIT] = () => {
    op(OP.CLEAR, timer);
    core.release(timer);
    resolve();
    calls[CALL.BEFORE_EXIT] = () => restore()[CALL.BEFORE_EXIT]();
    calls[CALL.EXIT] = () => {
      if (library.process.listenerCount('beforeExit')) core.undecided('beforeExit at this point');
      exit();
    };
  };
}

let compiled;

library.adapt(`${LEXER}/dist/lexer`, {
  instead: ({ require }) => ({
    parse: (text) => native.uncounted(() => require(`${LEXER}/lexer`).parse(text)),
    init: () => (compiled ??= new Promise((resolve) =>
      (core.choose(2) ? afterLoop(resolve) : core.work(JOB.CPU, resolve)))),
  }),
});
