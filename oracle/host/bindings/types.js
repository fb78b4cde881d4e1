// Each test is of the class that the engine gave an object.
const { process } = load('library/modules');
const { classOf, CLASS } = native;

const CLASSES = {
  ArgumentsObject: 'Arguments MappedArguments',
  AnyArrayBuffer: 'ArrayBuffer SharedArrayBuffer',
  AsyncFunction: 'AsyncFunction AsyncGeneratorFunction',
  BoxedPrimitive: 'Number String Boolean Symbol BigInt',
  GeneratorFunction: 'GeneratorFunction AsyncGeneratorFunction',
  GeneratorObject: 'Generator AsyncGenerator',
  ModuleNamespaceObject: 'Module',
  NativeError: 'Error',
};

function testOf(name) {
  const names = CLASSES[name] ?? name.replace(/Object$/, '');
  const classes = names.split(' ').map((each) => CLASS[each]);
  if (name === 'Proxy') return (value) => classOf(value) === CLASS.Proxy && value !== process.env;
  const [first, second = first] = classes;
  if (classes.length > 2) return (value) => classes.includes(classOf(value));
  return (value) => classOf(value) === first || classOf(value) === second;
}

module.exports = (binding) => load('loop/core').fromEntries(
  Object.keys(binding).map((name) => [name, testOf(name.slice('is'.length))]));
