// The older name of the binding `builtins`.
module.exports = load('bindings/builtins');
