// Date without a time zone: whatever depends on the machine's own is unknowable.
const core = load('loop/core');

const { mask } = native.settings;
const ZONED_FIELDS = ['FullYear', 'Month', 'Date', 'Day', 'Hours', 'Minutes'];
const ZONED_TEXTS = `toString toDateString toTimeString toLocaleString toLocaleDateString
  toLocaleTimeString`;
// The ISO forms that name their zone, or are UTC by definition.
const ABSOLUTE = /^\d{4}(-\d\d(-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,3})?)?(Z|[+-]\d\d:\d\d))?)?)?$/;

const refuse = () => core.unknowable('the time zone');

function expectAbsolute(text) {
  if (!ABSOLUTE.test(text)) refuse();
  if (/^\d{4}-\d\d-(29|3)|^\d{4}-(00|1[3-9]|[2-9])/.test(text)) {
    // V8 rolls some impossible dates over, and reads others in its legacy format.
    const [year, month, day] = text.slice(0, 10).split('-').map(Number);
    const real = new Date(Date.UTC(year, month - 1, day));
    if (real.getUTCMonth() !== month - 1) core.undecided('parsing an impossible date');
  }
}

// With masking, a time of day is only ever a number to hide, and UTC serves as the zone.
function date(engineDate) {
  const { prototype, parse } = engineDate;
  for (const field of ZONED_FIELDS) {
    prototype[`get${field}`] = mask ? prototype[`getUTC${field}`] : refuse;
    if (field !== 'Day') prototype[`set${field}`] = mask ? prototype[`setUTC${field}`] : refuse;
  }
  for (const name of ZONED_TEXTS.split(/\s+/)) prototype[name] = mask ? () => '\ufffc' : refuse;
  Object.assign(prototype, { getYear: refuse, setYear: refuse, getTimezoneOffset: refuse });
  native.lazy(prototype, 'toTemporalInstant', core.undecided);
  engineDate.parse = (value) => {
    const text = `${value}`;
    expectAbsolute(text);
    return parse(text);
  };
  const zoneless = new Proxy(load('loop/waits').date(engineDate), {
    construct(clocked, args, target) {
      const [value] = args;
      if (args.length > 1) refuse();
      if (typeof value === 'string') expectAbsolute(value);
      else if (Object(value) === value && !(value instanceof engineDate)) refuse();
      return Reflect.construct(clocked, args, target);
    },
  });
  prototype.constructor = zoneless;
  return zoneless;
}

module.exports = { date };
