// A short cut for the console. Node formats the text; but until the program could notice, the text then
// goes straight out, and not through a stream, a buffer, a file call and a tick.
const core = load('loop/core');
const library = load('library/modules');

const { apply } = Reflect;
const { process } = library;

let direct = true;
let watched; // [object, name, value] for each function on the long way that a program might replace.

function isUntouched() {
  for (let i = 0; direct && i < watched.length; i++) {
    direct = watched[i][0][watched[i][1]] === watched[i][2];
  }
  return direct;
}

// Node formats for a stream only in order to know whether it takes colours.
const PLAIN = { __proto__: null };

function shorten(console) {
  const symbols = Object.getOwnPropertySymbols(console);
  const key = (name) => symbols.find((symbol) => symbol.toString() === `Symbol(${name})`);
  const WRITE = key('kWriteToConsole');
  const INDENT = key('kGroupIndentationString') ?? key('kGroupIndent');
  if (!WRITE || !INDENT) return;
  const { prototype: emitter } = library.require('events');
  const { prototype: writable } = library.require('stream').Writable;
  const fs = library.require('fs');
  watched = [[emitter, 'emit'], [emitter, 'on'], [emitter, 'once'], [writable, 'write'], [fs, 'writeSync'],
    [process, 'nextTick']]
    .map(([object, name]) => [object, name, object[name]]);

  const slowly = (access) => access && function (...args) {
    direct = false;
    return apply(access, this, args);
  };
  for (const name of ['stdout', 'stderr']) {
    const { get } = Object.getOwnPropertyDescriptor(process, name);
    Object.defineProperty(process, name, { get: slowly(get) });
    watched.push([{ get getter() { return process.__lookupGetter__(name); } }, 'getter', process.__lookupGetter__(name)]);
    const own = Object.getOwnPropertyDescriptor(console, `_${name}`);
    Object.defineProperty(console, `_${name}`, { get: slowly(own.get), set: slowly(own.set) });
  }
  const { formatWithOptions } = library.require('internal/util/inspect');
  for (const name of ['kFormatForStdout', 'kFormatForStderr'].map(key)) {
    const format = console[name];
    console[name] = function (args) {
      if (this !== console || !direct || 'FORCE_COLOR' in load('library/process').variables) {
        return apply(format, this, [args]);
      }
      return args.length === 1 && typeof args[0] === 'string' ? args[0] : formatWithOptions(PLAIN, ...args);
    };
  }
  const write = console[WRITE];
  console[WRITE] = function (stream, text) {
    if (this !== console || console[INDENT] !== '' || !isUntouched()) {
      return apply(write, this, [stream, text]);
    }
    return void (`${stream.description}` === 'kUseStdout' && native.write(`${text}\n`));
  };
}

module.exports = { shorten };
