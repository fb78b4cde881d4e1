// The program's output goes to files, and never to a terminal.
const core = load('loop/core');

module.exports = { isTTY: (descriptor) => descriptor === 0 && core.undecided('standard input') };
