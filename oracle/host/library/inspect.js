// util.inspect: any value as Node prints it. Forms that are rare, or that differ between versions
// in ways not modelled here, are undecided.
const core = load('loop/core');
const { INSPECT, knownOptions } = load('library/api');
const { sourceOf } = load('language/language');
const { quote, rows, enclose } = load('library/layout');

const { getPrototypeOf, getOwnPropertyDescriptor } = Object;
const DEFAULTS = {
  depth: 2,
  breakLength: 80,
  compact: 3,
  maxArrayLength: 100,
  maxStringLength: 10000,
  showHidden: false,
  colors: false,
  customInspect: true,
};
const INDEX = /^(0|[1-9]\d*)$/;
const modern = core.atLeast(14, 0);

const refuse = (what) => core.undecided(`printing ${what}`);
const counted = (count, noun) => `${count} ${noun}${count > 1 ? 's' : ''}`;
const moreItems = (count) => `... ${counted(count, 'more item')}`;
const isIndex = (key) => typeof key === 'string' && INDEX.test(key) && key < 2 ** 32 - 1;

function primitive(value) {
  if (typeof value === 'bigint') return `${value}n`;
  return Object.is(value, -0) ? '-0' : String(value);
}

function className(value) {
  if (getPrototypeOf(value) === null) return null;
  for (let holder = value; holder !== null; holder = getPrototypeOf(holder)) {
    const maker = getOwnPropertyDescriptor(holder, 'constructor')?.value;
    if (typeof maker !== 'function' || maker.name === '') continue;
    if (!modern && holder === value) break;
    if (maker.prototype && value instanceof maker) return String(maker.name);
  }
  return refuse('an object of no named class');
}

function functionLabel(fn, name) {
  const source = sourceOf(fn);
  if (typeof fn.name !== 'string' || !/^(Async)?(Generator)?Function$/.test(name)) {
    refuse('an altered function');
  }
  if (source === undefined && !/^(bound .*)?$/.test(fn.name)) refuse('a built-in function');
  if (/^class\b(?!\s*\()/.test(source)) {
    if (!modern) refuse('a class before Node 14');
    const parent = getPrototypeOf(fn).name;
    return `[class ${fn.name || '(anonymous)'}${parent ? ` extends ${parent}` : ''}]`;
  }
  if (fn.name) return `[${name}: ${fn.name}]`;
  return modern ? `[${name} (anonymous)]` : `[${name}]`;
}

function errorLabel(error, name, indent) {
  if (!native.settings.mask) core.unknowable('a stack trace');
  const title = error.name === 'Error' && name?.endsWith('Error') ? name : error.name;
  const text = `${title}${error.message ? `: ${error.message}` : ''}\n    at \ufffc`;
  return text.replaceAll('\n', `\n${' '.repeat(indent)}`);
}

function keyText(key, enumerable) {
  if (typeof key === 'symbol') {
    if (!enumerable || /[^ -&(-[\]-~]/.test(String(key))) refuse('this symbol as a key');
    return core.atLeast(24, 0) ? String(key) : `[${String(key)}]`;
  }
  if (key === '__proto__') refuse('a key named __proto__');
  const bare = /^[a-z_]\w*$/i.test(key);
  if (enumerable) return bare ? key : quote(key);
  return bare ? `[${key}]` : refuse('a hidden property');
}

class Printer {
  ancestors = [];
  cycles = [];
  lastOpened = 0;

  constructor(options) {
    this.options = options;
  }

  // `level` counts the objects around the value; each of them indents by two columns.
  show(value, level) {
    if (typeof value === 'string') return this.string(value, level);
    if (Object(value) !== value) return primitive(value);
    if (native.kindOf(value) === 'Proxy') {
      return load('bindings/io/unknown').is(value) ? `${value}` : refuse('a proxy or a built-in object');
    }
    const { customInspect, depth } = this.options;
    const custom = customInspect ? value[INSPECT] : undefined;
    if (!customInspect && typeof value[INSPECT] === 'function' && !sourceOf(value[INSPECT])) {
      refuse('the inside of a built-in object');
    }
    if (!core.atLeast(12, 0) && typeof value.inspect === 'function') refuse('through inspect()');
    const isPrototype = () => getOwnPropertyDescriptor(value, 'constructor')?.value?.prototype;
    if (typeof custom === 'function' && isPrototype() !== value) {
      const options = { ...this.options, stylize: String };
      const shown = Reflect.apply(custom, value, [depth - level, options, inspect]);
      if (typeof shown === 'string') {
        if (!core.atLeast(12, 0)) return shown;
        return shown.replaceAll('\n', `\n${'  '.repeat(level)}`);
      }
      if (shown !== value) return this.show(shown, level);
    }
    if (!this.ancestors.includes(value)) return this.object(value, level);
    if (!this.cycles.includes(value)) this.cycles.push(value);
    return modern ? `[Circular *${this.cycles.indexOf(value) + 1}]` : '[Circular]';
  }

  string(whole, level) {
    const { maxStringLength, breakLength } = this.options;
    const extra = whole.length - maxStringLength;
    if (extra > 0 && !modern) refuse('a very long string');
    const text = whole.slice(0, maxStringLength);
    const long = text.length > Math.max(16, breakLength - 2 * level - 4) && core.atLeast(12, 0);
    const lines = long ? text.split(/(?<=\n)/) : [text];
    const note = extra > 0 ? `... ${counted(extra, 'more character')}` : '';
    return lines.map(quote).join(` +\n${'  '.repeat(level + 1)}`) + note;
  }

  property(owner, key, level) {
    const { value, get, set } = getOwnPropertyDescriptor(owner, key) ?? refuse('a moving target');
    if (get) return set ? '[Getter/Setter]' : '[Getter]';
    return set ? '[Setter]' : this.show(value, level);
  }

  elements(list, level) {
    const limit = this.options.maxArrayLength;
    const entries = [];
    let present;
    let at = 0;
    while (at < list.length && entries.length < limit) {
      if (Object.hasOwn(list, at)) {
        entries.push(this.property(list, at++, level));
        continue;
      }
      present ??= Object.keys(list).filter(isIndex);
      const next = Number(present.find((index) => index > at) ?? list.length);
      entries.push(`<${counted(next - at, 'empty item')}>`);
      at = next;
    }
    return at < list.length ? [...entries, moreItems(list.length - at)] : entries;
  }

  members(collection, showOne) {
    const limit = this.options.maxArrayLength;
    const extra = collection.size - limit;
    if (extra > 0 && !core.atLeast(18, 12)) refuse('a large Map or Set');
    const entries = [...collection].slice(0, limit).map(showOne);
    return extra > 0 ? [...entries, moreItems(extra)] : entries;
  }

  // How a kind of object differs from a plain one: its label, its size and its own entries.
  shape(value, kind, name, level) {
    const show = (item) => this.show(item, level + 1);
    if (typeof value === 'function') return { label: functionLabel(value, name) };
    if (Array.isArray(value) || (ArrayBuffer.isView(value) && kind !== 'DataView')) {
      return { list: true, size: value.length, entries: () => this.elements(value, level + 1) };
    }
    if (['Date', 'RegExp', 'Number', 'String', 'Boolean'].includes(kind) && name !== kind) {
      refuse(`an object derived from ${kind}`);
    }
    switch (kind) {
      case 'Map': {
        const pair = ([key, item]) => `${show(key)} => ${show(item)}`;
        return { size: value.size, entries: () => this.members(value, pair) };
      }
      case 'Set':
        return { size: value.size, entries: () => this.members(value, show) };
      case 'WeakMap':
      case 'WeakSet':
        return { entries: () => [core.atLeast(12, 0) ? '<items unknown>' : '[items unknown]'] };
      case 'Promise': {
        const [state, result] = native.promiseState(value);
        const settled = () => `${state === 2 ? '<rejected> ' : ''}${show(result)}`;
        return { entries: () => [state === 0 ? '<pending>' : settled()] };
      }
      case 'Date':
        return { label: Number.isNaN(value.getTime()) ? 'Invalid Date' : value.toISOString() };
      case 'RegExp':
        return { label: RegExp.prototype.toString.call(value) };
      case 'Number':
      case 'Boolean':
      case 'String':
        return { label: `[${kind}: ${this.show(value.valueOf(), level)}]` };
      case 'Error':
        return { label: errorLabel(value, name, 2 * level) };
      case 'Arguments':
        return modern ? { title: '[Arguments]' } : refuse('arguments');
      case 'Generator':
      case 'AsyncGenerator':
      case 'Object':
        return value instanceof Error ? core.unknowable('a stack trace') : {};
      default:
        return refuse(`a ${kind}`);
    }
  }

  keys(value, kind, shape) {
    const { showHidden } = this.options;
    const indexed = shape.list || kind === 'String';
    const all = Reflect.ownKeys(value);
    const visible = (key) => showHidden || getOwnPropertyDescriptor(value, key).enumerable;
    const keys = all.filter((key) => !(indexed && isIndex(key)) && visible(key));
    if (kind !== 'Error') return keys;
    const nested = ['cause', 'errors'].filter((key) => all.includes(key) && !keys.includes(key));
    return [...keys.filter((key) => !['name', 'message', 'stack'].includes(key)), ...nested];
  }

  object(value, level) {
    const { depth, breakLength, compact, maxArrayLength, showHidden } = this.options;
    const kind = native.kindOf(value);
    const name = className(value);
    const shape = this.shape(value, kind, name, level);
    const plain = name === (shape.list ? 'Array' : 'Object');
    if (value === globalThis) refuse('the global object');
    if (showHidden && !(plain && getPrototypeOf(value) === globalThis[name].prototype)) {
      refuse('hidden properties');
    }
    const title = shape.title ?? titleOf(value, name, shape);
    const keys = this.keys(value, kind, shape);
    const showsSize = modern || (shape.list && core.atLeast(12, 0));
    const sized = shape.size !== undefined && showsSize && !plain ? `(${shape.size})` : '';
    const heading = title === name && plain ? '' : `${title}${sized} `;
    const [open, close] = shape.list ? '[]' : '{}';
    if (keys.length === 0 && shape.label) return shape.label;
    if (keys.length === 0 && (shape.size === 0 || !shape.entries)) return heading + open + close;
    if (level > depth) {
      if (shape.label || shape.title || !(modern || title === name)) refuse('this value so deep');
      return name === null ? title : `[${title}]`;
    }

    this.ancestors.push(value);
    this.lastOpened = level;
    const entries = shape.entries?.() ?? [];
    for (const key of keys) {
      const text = this.property(value, key, level + 1);
      entries.push(`${keyText(key, getOwnPropertyDescriptor(value, key).enumerable)}: ${text}`);
    }
    this.ancestors.pop();

    const cycle = modern ? this.cycles.indexOf(value) + 1 : 0;
    const label = [cycle && `<ref *${cycle}>`, shape.label].filter(Boolean).join(' ');
    const page = { indent: 2 * level, lineLength: breakLength, compact };
    let lines = entries;
    if (shape.list && entries.length > 6 && compact && core.atLeast(12, 0)) {
      const numeric = entries.every((_, i) => ['number', 'bigint'].includes(typeof value[i]));
      lines = rows(entries, { ...page, numeric, lastIsNote: entries.length > maxArrayLength });
    }
    // Only the innermost `compact` levels share a line, judging by the last object opened.
    const mayJoin = lines.length === entries.length && this.lastOpened - level < compact;
    const brackets = { label, open: shape.label ? open : heading + open, close };
    return enclose(brackets, lines, { ...page, mayJoin });
  }
}

function titleOf(value, name, shape) {
  const tag = value[Symbol.toStringTag];
  const untagged = typeof tag !== 'string' || tag === '' || tag === name;
  if (name === null) {
    if (!untagged || shape.entries || shape.label) refuse('this object without a prototype');
    return '[Object: null prototype]';
  }
  if (untagged || shape.label) return name;
  if (shape.size !== undefined) refuse('a subclass of a collection');
  if (Object.hasOwn(value, Symbol.toStringTag) || tag.includes('.')) refuse('this tagged object');
  return `${name} [${tag}]`;
}

function inspect(value, given, ...legacy) {
  if (typeof given === 'boolean' || legacy.length > 0) {
    const [depth = DEFAULTS.depth, colors = false] = legacy;
    return inspect(value, { showHidden: Boolean(given), depth, colors });
  }
  const chosen = knownOptions(given, 'inspect', [...Object.keys(DEFAULTS), 'stylize']);
  if (chosen.stylize !== undefined && chosen.stylize !== String) refuse('with a stylize function');
  const options = { ...DEFAULTS, ...chosen };
  for (const key of ['depth', 'maxArrayLength', 'maxStringLength', 'breakLength']) {
    if (options[key] === null && key !== 'breakLength') options[key] = Infinity;
    const limit = options[key];
    if (!(limit >= 0) || Math.floor(limit) !== limit) refuse(`with this ${key}`);
  }
  if (options.colors || !(options.compact === false || options.compact > 1)) {
    refuse('in colour or in the old compact style');
  }
  if (!core.atLeast(12, 0) && ('breakLength' in chosen || 'compact' in chosen)) {
    refuse('with a layout option on Node 10');
  }
  return new Printer(options).show(value, 0);
}

module.exports = { inspect, primitive };
