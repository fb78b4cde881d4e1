// Date on the model's clock, and without a time zone: whatever depends on the machine's own is
// unknowable. A Date of the present holds a number that we do not know.
const core = load('loop/core');

const { apply, construct } = Reflect;
const { abs, trunc } = Math;
const EngineDate = Date;
const { prototype, prototype: { toJSON }, parse } = EngineDate;

// lodash times some fifty calls as it loads, and each comparison would double the search. It does
// so only to skip a cache when calls are frequent, and there alone it calls `now` without a `this`.
function now() {
  const unused = this === undefined && /\/node_modules\/lodash[^/]*\//.test(native.frames(1)[2]);
  return unused ? 0 : native.now(native.CLOCK.WALL);
}

// The ISO forms that name their zone, or are UTC by definition; and the form of an HTTP header.
const ABSOLUTE = /^\d{4}(-\d\d(-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,3})?)?(Z|[+-]\d\d:\d\d))?)?)?$/;
const HEADER = /^[A-Z][a-z]{2}, (0[1-9]|1\d|2[0-8]) [A-Z][a-z]{2} [1-9]\d{3} \d\d:\d\d:\d\d GMT$/;

function timeOfText(text) {
  if (native.isMadeUpDate(text)) return native.unknowable('the date', 1.7e12, 4.1e12);
  if (native.isOpaque(text)) core.unknowable('a date made of text that cannot be known');
  if (!ABSOLUTE.test(text) && !HEADER.test(text)) core.unknowable('the time zone');
  // V8 rolls some impossible dates over, and reads others in its legacy format.
  const day = `${text.slice(0, 10)}-01-01`.slice(0, 10);
  const isPossible = HEADER.test(text) || apply(toJSON, new EngineDate(day), [])?.startsWith(day);
  return isPossible ? parse(text) : core.undecided('parsing an impossible date');
}

function timeOfArguments(args) {
  const value = args[0];
  if (args.length === 0) return native.now(native.CLOCK.WALL);
  if (args.length > 1) core.unknowable('the time zone');
  if (typeof value === 'string') return timeOfText(value);
  if (typeof value === 'number') return value;
  if (native.classOf(value) === native.CLASS.Date) return native.timeOf(value);
  return core.isObject(value) ? core.unknowable('the time zone') : value;
}

const LATEST = 8.64e15; // A time beyond it, either way, makes an invalid date.

function setTime(date, time) {
  if (!native.isUnknown(time)) return native.timeOf(date, native.timeOf(new EngineDate(time)));
  return native.timeOf(date, abs(time) <= LATEST ? trunc(time) : NaN);
}

function ModelDate(...args) {
  if (!new.target) return native.opaque('the date');
  const date = construct(EngineDate, [0], new.target);
  setTime(date, timeOfArguments(args));
  return date;
}

Object.defineProperties(ModelDate, {
  ...Object.getOwnPropertyDescriptors(EngineDate),
  prototype: { value: prototype, writable: false },
});
prototype.constructor = globalThis.Date = ModelDate;
core.replace(ModelDate, 'now', () => now);
core.replace(ModelDate, 'parse', () => (value) => timeOfText(`${value}`));

const LARGEST = { Year: 3e5, Month: 11, Date: 31, Day: 6, Hours: 23, Minutes: 59, Seconds: 59 };

// What a method gives when the time, or the zone, is not known. An offset is in minutes.
function unknownResult(name, what) {
  if (name.startsWith('to')) return native.opaque(what);
  if (name.startsWith('set')) core.unknowable(what);
  if (name === 'getTimezoneOffset') return native.unknowable(what, -840, 720);
  return native.unknowable(what, 0, LARGEST[name.replace(/^get(UTC)?(Full)?/, '')] ?? 999);
}

for (const name of Object.getOwnPropertyNames(prototype)) {
  if (name === 'constructor') continue;
  const zoned = !/UTC|GMT|ISO|JSON|valueOf|Time$|[sS]econds$/.test(name);
  core.replace(prototype, name, (original) => function (...args) {
    if (native.classOf(this) !== native.CLASS.Date) return apply(original, this, args);
    if (name === 'setTime') return setTime(this, +args[0]);
    const time = native.timeOf(this);
    if (name === 'getTime' || name === 'valueOf') return time;
    if (native.isUnknown(time)) return unknownResult(name, 'the date');
    if (zoned && !isNaN(time)) return unknownResult(name, 'the time zone');
    return apply(original, this, args);
  });
}
prototype.toGMTString = prototype.toUTCString;

// The engine guards the header once it stands alone, but not in the raw text of a response.
const PART =
  /\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec|20[2-9]\d)\b/;
let searchesRaw = false;
core.onSource((text, own) => (searchesRaw ||= own && text.includes('net') && PART.test(text)));

// Two headers may or may not be of the same second, so they agree in one stand-in only.
function headerDate(number) {
  if (searchesRaw) core.unknowable('the date');
  const time = new EngineDate(core.standIn('the date', 0, number) * 1000).toUTCString().slice(16);
  return native.madeUpDay() + time;
}

module.exports = { headerDate };
