// What rewritten code calls. It is a global constant, and so no property of the global object.
const { RUNTIME } = load('language/rewrite');
const { awaitable, AsyncLoop } = load('language/rewrite-iterate');
const { adopt, wait, delegate, end } = load('language/rewrite-generator');
const { plain, skip } = load('language/rewrite-skip');

Object.assign(native.compile(`const ${RUNTIME} = {}; ${RUNTIME}`, 'host:runtime'), {
  awaitable, adopt, wait, delegate, end, plain, skip,
  loop: () => new AsyncLoop(),
  resumed: (value) => value,
});
