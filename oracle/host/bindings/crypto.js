// Some of the library's classes extend one of C++, which a function of the binding hands them.
const withNativeBase = (define) => define(class {});

module.exports = (binding) =>
  Object.fromEntries(
    Object.keys(binding).filter((name) => /^create\w+Class$/.test(name)).map((name) => [name, withNativeBase]),
  );
