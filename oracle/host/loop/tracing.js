// For explanations only: tells the engine which line queued each microtask.
function fromThisLine(callback) {
  if (typeof callback !== 'function') return callback;
  const line = native.line();
  return (...args) => {
    native.line(line);
    return callback(...args);
  };
}

const { then } = Promise.prototype;
Object.assign(Promise.prototype, {
  then(fulfilled, rejected) {
    return Reflect.apply(then, this, [fromThisLine(fulfilled), fromThisLine(rejected)]);
  },
});

module.exports = { fromThisLine };
