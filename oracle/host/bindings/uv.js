// The names and messages of libuv's errors. Source: src/uv.cc.
module.exports = (binding) => {
  const errors = binding.errmap ?? binding.getErrorMap();
  const part = (index) => (code) => errors.get(code)?.[index] ?? `Unknown system error ${code}`;
  return { errname: part(0), getErrorMessage: part(1) };
};
