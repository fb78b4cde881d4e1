// V8's forms of the standard library's members, which language.js installs on first use.
const core = load('loop/core');

const APPROXIMATED = `sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1
  log log1p log2 log10 cbrt hypot`;

// Libraries may differ in the last digit of these functions, so that digit is a stand-in.
function math(engineMath) {
  delete engineMath.sumPrecise;
  engineMath.random = () => core.unknowable('Math.random');
  const engine = Object.getOwnPropertyDescriptors(engineMath);
  native.lazy(engineMath, core.atLeast(24, 0) ? APPROXIMATED : `${APPROXIMATED} pow`, (name) => {
    const exact = engine[name].value;
    const error = core.standIn(`the last digit of Math.${name}`, 1, 1 + 2 ** -51);
    return (...args) => {
      const result = exact(...args);
      return result % 1 ? result * error : result;
    };
  });
  return engineMath;
}

function regExp(engineRegExp) {
  const statics = "$1 $2 $3 $4 $5 $6 $7 $8 $9 $_ $& $+ $` $'";
  const all = `${statics} input lastMatch lastParen leftContext rightContext`;
  native.lazy(engineRegExp, all, (name) => core.undecided(`RegExp.${name}`));
  return engineRegExp;
}

// V8 gives the AggregateError a message. Rejecting through a stand-in class adds it without a turn.
const promiseAny = (engineAny) =>
  function any(promises) {
    const worded = (error) =>
      error instanceof AggregateError && !Object.hasOwn(error, 'message')
        ? new AggregateError(error.errors, 'All promises were rejected')
        : error;
    const Type = this;
    function Wording(start) {
      return new Type((resolve, reject) => start(resolve, (error) => reject(worded(error))));
    }
    Wording.resolve = (value) => Type.resolve(value);
    return Reflect.apply(engineAny, Wording, [promises]);
  };

const uriCoder = (engineCoder) => (value) => {
  const text = `${value}`;
  try {
    return engineCoder(text);
  } catch {
    throw new URIError('URI malformed');
  }
};

async function fromAsync(items, map, thisArg) {
  const iterable = items?.[Symbol.asyncIterator] ?? items?.[Symbol.iterator];
  if (this !== Array || !iterable || !['function', 'undefined'].includes(typeof map)) {
    core.undecided('this form of Array.fromAsync');
  }
  const result = [];
  for await (const item of items) {
    try {
      result.push(map ? await Reflect.apply(map, thisArg, [item, result.length]) : item);
    } catch {
      core.undecided('a failing callback of Array.fromAsync');
    }
  }
  return result;
}

function captureStackTrace(target) {
  if (Object(target) !== target) core.undecided('Error.captureStackTrace without an object');
  const masked = () => `${Error.prototype.toString.call(target)}\n    at \ufffc`;
  native.lazy(target, 'stack', () =>
    native.settings.mask ? masked() : core.unknowable('a stack trace'),
  );
}

module.exports = { math, regExp, promiseAny, uriCoder, fromAsync, captureStackTrace };
