// The RegExp that acorn is given. Its tables of Unicode identifiers take QuickJS longer to compile
// than most programs take to search, so a pattern without flags is compiled when first tested.
module.exports = function RegExp(source, flags) {
  const compile = () => new /a/.constructor(source, flags);
  let compiled;
  return flags ? compile() : { test: (text) => (compiled ??= compile()).test(text) };
};
