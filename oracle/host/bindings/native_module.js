// The older name of the binding `builtins`.
module.exports = (binding) => {
  const members = load('bindings/builtins')(binding);
  return { ...members, moduleIds: members.builtinIds };
};
