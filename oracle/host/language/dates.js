// Date on the model's clock, and without a time zone: whatever depends on the machine's own is
// unknowable. A Date of the present holds a number that we do not know.
const core = load('loop/core');

const { apply, construct } = Reflect;
const EngineDate = Date;
const { prototype, parse } = EngineDate;

// The folder of the package whose files a loader is running, if that is all that runs.
function packageLoading() {
  if (native.caller() !== native.AUTHOR.PACKAGE) return undefined;
  const frames = native.frames(50);
  let at = 2;
  while (frames[at]?.includes('/node_modules/')) at += 4;
  if (at === 2 || !frames[at]?.startsWith('node:internal/modules/')) return undefined;
  return /^.*\/node_modules\/[^/]*/.exec(frames[at - 4])[0];
}

// The date stands still while a package loads. lodash compares some fifty readings then, to no effect,
// and each comparison would double the search.
let held;

function now() {
  const folder = core.settings.real ? undefined : packageLoading();
  if (folder !== undefined && folder === held?.folder) return held.time;
  const time = native.now(native.CLOCK.WALL);
  held = folder === undefined ? undefined : { folder, time };
  if (held) native.enqueue(() => (held = undefined), true);
  return time;
}

// The ISO forms that name their zone, or are UTC by definition; and the form of an HTTP header.
const ABSOLUTE = /^\d{4}(-\d\d(-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,3})?)?(Z|[+-]\d\d:\d\d))?)?)?$/;
const HEADER = /^[A-Z][a-z]{2}, (0[1-9]|1\d|2[0-8]) [A-Z][a-z]{2} [1-9]\d{3} \d\d:\d\d:\d\d GMT$/;
// What stands for the present in text that must be ASCII: a fixed time, or any of a certain day.
const STAND_IN = { fixed: 'Tue, 14 Nov 2023 22:13:20 GMT', day: 'Sun, 23 May 2027' };
const DAY_SECONDS = 86400;
const DAY_START = parse(`${STAND_IN.day} 00:00:00 GMT`);

function timeOfText(text) {
  const standsIn = text === STAND_IN.fixed || text.startsWith(STAND_IN.day);
  if (standsIn) return native.unknowable('the date', 1.7e12, 4.1e12);
  if (!ABSOLUTE.test(text) && !HEADER.test(text)) core.unknowable('the time zone');
  if (/^\d{4}-\d\d-(29|3)|^\d{4}-(00|1[3-9]|[2-9])/.test(text)) {
    // V8 rolls some impossible dates over, and reads others in its legacy format.
    const [year, month, day] = text.slice(0, 10).split('-').map(Number);
    const real = new EngineDate(EngineDate.UTC(year, month - 1, day));
    if (real.getUTCMonth() !== month - 1) core.undecided('parsing an impossible date');
  }
  return parse(text);
}

function timeOfArguments(args) {
  const value = args[0];
  if (args.length === 0) return now();
  if (args.length > 1) core.unknowable('the time zone');
  if (typeof value === 'string') return timeOfText(value);
  if (typeof value === 'number') return value;
  if (native.classOf(value) === native.CLASS.Date) return native.timeOf(value);
  const isObject = typeof value === 'function' || (typeof value === 'object' && value !== null);
  return isObject ? core.unknowable('the time zone') : value;
}

function ModelDate(...args) {
  if (!new.target) return native.opaque('the date');
  const time = timeOfArguments(args);
  const date = construct(EngineDate, [native.isUnknown(time) ? 0 : time], new.target);
  if (native.isUnknown(time)) native.timeOf(date, Math.trunc(time));
  return date;
}

Object.defineProperties(ModelDate, {
  ...Object.getOwnPropertyDescriptors(EngineDate),
  prototype: { value: prototype, writable: false },
});
prototype.constructor = globalThis.Date = ModelDate;
core.replace(ModelDate, 'now', () => () => now());
core.replace(ModelDate, 'parse', () => (value) => timeOfText(`${value}`));

const FIELDS = { FullYear: 300000, Year: 300000, Month: 11, Date: 31, Day: 6, Hours: 23, Minutes: 59 };

// What a method gives when the time, or the zone, is not known.
function unknownResult(name, what) {
  if (name.startsWith('to')) return native.opaque(what);
  if (name.startsWith('set')) core.unknowable(what);
  const field = name.replace(/^get(UTC)?/, '');
  const most = FIELDS[field] ?? { Seconds: 59, Milliseconds: 999 }[field];
  return most ? native.unknowable(what, 0, most) : native.unknowable(what, -840, 720);
}

for (const name of Object.getOwnPropertyNames(prototype)) {
  if (name === 'constructor') continue;
  const zoned = !/UTC|GMT|ISO|JSON|valueOf|Time$|[sS]econds$/.test(name);
  core.replace(prototype, name, (original) => function (...args) {
    const time = native.classOf(this) === native.CLASS.Date ? native.timeOf(this) : NaN;
    if (name === 'setTime' && native.isUnknown(args[0])) return native.timeOf(this, Math.trunc(args[0]));
    if (!native.isUnknown(time)) {
      return zoned && time === time ? unknownResult(name, 'the time zone') : apply(original, this, args);
    }
    if (name === 'setTime') return native.timeOf(this, +new EngineDate(+args[0]));
    return name === 'getTime' || name === 'valueOf' ? time : unknownResult(name, 'the date');
  });
}

// Two headers may or may not be of the same second, so they agree in one stand-in only.
function headerDate(number) {
  const own = () => new EngineDate(DAY_START + (number % DAY_SECONDS) * 1000).toUTCString();
  return core.standIn('the date', false, true) ? own() : STAND_IN.fixed;
}

module.exports = { headerDate };
