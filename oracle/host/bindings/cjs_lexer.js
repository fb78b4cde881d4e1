// Finds the names that a CommonJS file exports. Node's C++ is a port of this package.
const library = load('library/modules');

function parse(text) {
  const { SafeSet } = library.primordials;
  const lexer = load('packages/cjs-module-lexer');
  try {
    const { exports, reexports } = native.uncounted(() => lexer.parse(text));
    return [new SafeSet(exports), reexports];
  } catch {
    return [new SafeSet(), []];
  }
}

module.exports = { parse };
