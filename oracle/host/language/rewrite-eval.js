// Code that a program makes from text is not rewritten, so it is undecided where it would need to
// be. Loading this guards the four constructors of functions; rewrite.js guards eval.
const core = load('loop/core');

function checked(text) {
  if (typeof text === 'string' && load('loader/loader').differsFromV8(text)) {
    core.undecided('this code in eval or new Function');
  }
  return text;
}

for (const sample of [function () {}, function* () {}, async () => {}, async function* () {}]) {
  const prototype = Object.getPrototypeOf(sample);
  const texts = (args) => args.map((argument) => checked(`${argument}`));
  const guarded = new Proxy(prototype.constructor, {
    apply: (make, _, args) => make(...texts(args)),
    construct: (make, args, target) => Reflect.construct(make, texts(args), target),
  });
  if (prototype.constructor === Function) globalThis.Function = guarded;
  Object.defineProperty(prototype, 'constructor', { value: guarded });
}

module.exports = { checked };
