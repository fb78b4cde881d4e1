// A short cut for the console. Node formats the text; but until the program could notice, the text
// then goes straight out, and not through a stream, a buffer, a file call and a tick.
const core = load('loop/core');
const library = load('library/modules');
const { variables } = load('library/process');
const { watched: tampered } = load('language/replaced');

const { apply } = Reflect;
const { process } = library;
const NO_COLOURS = { __proto__: null }; // Node asks the stream only whether it takes colours.
const SAFE_NESTING = 20; // Of writes that print in their turn. V8's stack ends after some 90.

let direct = true;
let nesting = 0;

const endingShortCut = (access) => access && function (...args) {
  direct = false;
  return apply(access, this, args);
};

function shorten(console) {
  const symbols = Object.getOwnPropertySymbols(console);
  const key = (name) => symbols.find((symbol) => symbol.toString() === `Symbol(${name})`);
  const WRITE = key('kWriteToConsole');
  const INDENT = key('kGroupIndentationString') ?? key('kGroupIndent');
  if (!WRITE || !INDENT) return;
  const { prototype: emitter } = library.require('events');
  const { prototype: writable } = library.require('stream').Writable;
  // What a program might replace on the long way.
  const members = [[emitter, 'emit'], [emitter, 'on'], [emitter, 'once'], [writable, 'write'],
    [library.require('fs'), 'writeSync'], [process, 'nextTick']];
  for (const name of ['stdout', 'stderr']) {
    for (const [owner, member] of [[process, name], [console, `_${name}`]]) {
      const { get, set } = Object.getOwnPropertyDescriptor(owner, member);
      Object.defineProperty(owner, member, { get: endingShortCut(get), set: endingShortCut(set) });
    }
    members.push([{ get getter() { return process.__lookupGetter__(name); } }, 'getter']);
  }
  const watched = core.watchMembers(members);

  const { formatWithOptions } = library.require('internal/util/inspect');
  for (const name of ['kFormatForStdout', 'kFormatForStderr'].map(key)) {
    const format = console[name];
    console[name] = function (args) {
      const isShort = this === console && direct && !('FORCE_COLOR' in variables);
      if (!isShort) return apply(format, this, [args]);
      const isText = args.length === 1 && typeof args[0] === 'string';
      return isText ? args[0] : formatWithOptions(NO_COLOURS, ...args);
    };
  }
  const write = console[WRITE];
  console[WRITE] = function (stream, text) {
    // A stream would take what is added to Object.prototype for its options.
    direct &&= !tampered.Object && core.areUnreplaced(watched);
    const isShort = this === console && direct && console[INDENT] === '';
    if (isShort) return void (stream.description === 'kUseStdout' && native.write(`${text}\n`));
    if (++nesting > SAFE_NESTING) core.unknowable('the depth of the stack');
    apply(write, this, [stream, text]);
    nesting--;
  };
}

// Output is final once written, unless the program opens, cuts or seeks in that file.
const REWRITES = /\/dev\/stdout|\/fd\/1\b|truncate(Sync)?\(1,|writeSync\(1, *(['"`]).*?\2, *\d/;
core.onSource((text, own) => own && ['/dev/', '/fd/', '(1,'].some((word) => text.includes(word)) &&
  REWRITES.test(text) && core.undecided('rewriting standard output'));

module.exports = { shorten };
