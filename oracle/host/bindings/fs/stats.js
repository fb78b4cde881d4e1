// What stat tells. Of a Stats object we know the type, a file's size, and a mode set by chmod.
const core = load('loop/core');
const library = load('library/modules');
const { INSPECT, wrapExport } = load('bindings/common');

const { S_IFDIR, S_IFMT } = library.binding('constants').fs;
const { defineProperty, keys } = Object;
const [DEVICE, MODE, INODE, SIZE, FIRST_TIME, FIELD_COUNT] = [0, 1, 7, 8, 10, 18];
const WHAT = "a file's status on this machine";

// An assumed file is small, but not empty.
const sizeOf = (node) => node.size ?? core.standIn('the size of an assumed file', 5, 300);
const knowsSize = (node) =>
  node.type !== S_IFDIR && node.size !== undefined && !(node.veiled && node.bytes);

// The numbers that Node's library reads for itself.
function fieldsOf(node, big, path) {
  const fields = big ? new (library.binding('fs').bigintStatValues.constructor)(FIELD_COUNT) : [];
  const convert = big ? BigInt : Number;
  fields[MODE] = convert(node.type | (node.exactMode ?? 0));
  fields[SIZE] = convert(node.type === S_IFDIR ? 0 : sizeOf(node));
  // realpath tells links apart by these.
  fields[DEVICE] = convert(0);
  if (node.target) fields[INODE] = convert(native.crc32(native.encode(path), 0));
  const knowsMode = node.exactMode !== undefined;
  return Object.assign(fields, { knowsMode, knowsSize: knowsSize(node) });
}

function hide(stats, key, get) {
  const set = (value) => defineProperty(stats, key, { value, writable: true });
  defineProperty(stats, key, { get, set, enumerable: true, configurable: true });
}

wrapExport('internal/fs/utils', 'getStatsFromBinding', (original) => (fields) => {
  const big = ArrayBuffer.isView(fields);
  const known = (i) => i === MODE || (i === SIZE && fields.knowsSize);
  const shown = big ? fields : [];
  for (let i = 0; !big && i < FIELD_COUNT; i++) {
    shown[i] = known(i) ? fields[i] : native.unknowable(WHAT, 0, 2 ** (i < FIRST_TIME ? 53 : 32));
  }
  const stats = original(shown);
  const { mode } = stats;
  // There are no unknowable BigInts.
  for (const key of big ? [...keys(stats), 'atime', 'mtime', 'ctime', 'birthtime'] : []) {
    const isKnown = key === 'mode' || (key === 'size' && fields.knowsSize);
    if (!isKnown) hide(stats, key, () => core.unknowable(WHAT));
  }
  if (core.settings.mask) defineProperty(stats, INSPECT, { value: () => native.opaque(WHAT) });
  if (fields.knowsMode) return stats;
  const forProgram = () =>
    big ? core.unknowable(WHAT) : native.unknowable(WHAT, mode, mode | (~S_IFMT & 0o7777));
  hide(stats, 'mode', () => (core.calledByProgram() ? forProgram() : mode));
  return stats;
});

module.exports = { fieldsOf, sizeOf, knowsSize };
