// A module that cannot be found. Node's error stands where it is the whole truth. But a crash for
// want of a package says nothing about the program, and without real files nobody knows what is
// installed.
const core = load('loop/core');
const library = load('library/modules');

const { op, OP, CAUSE } = native;
const SPECIFIER = native.privateSymbol('specifier');
const PACKAGE = /^(@[^/]+\/)?[^.#/:][^/:]*(?=\/|$)/;

function refuse(specifier, line) {
  const name = PACKAGE.exec(specifier)?.[0];
  const what = name ? `the package ${name}` : `the file ${specifier}`;
  const why = core.settings.files === 'real'
    ? `is not installed${name === specifier ? '' : `, or has no ${specifier}`}`
    : 'is not among the files that the program can read';
  op(OP.UNDECIDED, 0, CAUSE.UNMODELLED, 0, `${what} ${why}`, line);
}

const watched = (resolve) => function (specifier, ...rest) {
  try {
    return Reflect.apply(resolve, this, [specifier, ...rest]);
  } catch (error) {
    if (!/^(ERR_)?MODULE_NOT_FOUND$/.test(error?.code)) throw error;
    const name = PACKAGE.exec(specifier)?.[0];
    const isPackage = name !== undefined && !library.has(name);
    const { files } = core.settings;
    if (files === 'assumed' || (files === 'none' && isPackage)) refuse(specifier, native.line());
    if (isPackage) error[SPECIFIER] = specifier;
    throw error;
  }
};

library.adapt('internal/modules/cjs/loader', {
  after: (exports) => core.replace(exports.Module ?? exports, '_resolveFilename', watched),
});
library.adapt('internal/modules/esm/resolve', {
  after: (exports) => core.replace(exports, 'defaultResolve', watched),
});

function refuseIfMissing(error) {
  if (native.classOf(error) !== native.CLASS.Error || !error[SPECIFIER]) return;
  refuse(error[SPECIFIER], load('language/stacks').lineOf(error));
}

module.exports = { refuseIfMissing };
