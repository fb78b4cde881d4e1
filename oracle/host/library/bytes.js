// Bytes that the bindings move about, some of which the program may not look at.
//
// Veiled memory may have a shadow: bytes that would do in the place of the real ones, as the output
// of our zlib does for that of Node's. Bindings can use the shadow, so such data survives a round
// trip.
const core = load('loop/core');
const library = load('library/modules');

const { apply } = Reflect;
const SHADOW = native.privateSymbol('shadow');
const RANDOM = 'random bytes'; // What the engine calls those that have no `what`.
let anyHidden = false;

// The bytes of an ArrayBuffer or a view, or some of them.
function viewOf(data, at = 0, size = data.byteLength - at) {
  if (!ArrayBuffer.isView(data)) return new Uint8Array(data, at, size);
  return new Uint8Array(data.buffer, data.byteOffset + at, size);
}

// The bytes of a view, or their shadow; undefined if it is veiled and has none.
function contentOf(view) {
  if (!native.veiled(view)) return view;
  return view.buffer[SHADOW]?.subarray(view.byteOffset, view.byteOffset + view.length);
}

// Veils all the memory behind a view, as `what` or else as random. `shadow` starts at the view.
function veil(view, what, shadow) {
  const whole = shadow && (view.buffer[SHADOW] ?? contentOf(viewOf(view.buffer))?.slice());
  whole?.set(shadow, view.byteOffset);
  anyHidden ||= what !== undefined;
  view.buffer[SHADOW] = whole;
  native.veil(view.buffer, what);
}

// For a Buffer whose length is only a stand-in.
function hideLength(buffer, what = native.veiled(buffer)) {
  const { length } = buffer;
  const get = () => (core.calledByProgram() ? native.unknowable(what, 1, 2 ** 31) : length);
  for (const key of what ? ['length', 'byteLength'] : [])
    Object.defineProperty(buffer, key, { get, configurable: true });
  return buffer;
}

const isHidden = (view) =>
  anyHidden && ArrayBuffer.isView(view) && (native.veiled(view) ?? RANDOM) !== RANDOM;

// To move veiled bytes is not to look at them. The copy is veiled in its turn.
const contentOrZeros = (view) => contentOf(view) ?? new Uint8Array(view.length);

const concatenating = (concat) => function (list, length) {
  const areViews = anyHidden && Array.isArray(list) && list.every(ArrayBuffer.isView);
  const hidden = areViews && list.find(isHidden);
  if (!hidden) return apply(concat, this, [list, length]);
  const joined = concat(list.map(contentOrZeros), length);
  veil(joined, native.veiled(hidden), list.every(contentOf) ? joined : undefined);
  return hideLength(joined);
};

const copying = (copy) => function (target, ...range) {
  if (!isHidden(this) || !ArrayBuffer.isView(target)) return apply(copy, this, [target, ...range]);
  const shadow = new Uint8Array(contentOrZeros(viewOf(target)));
  const count = apply(copy, contentOrZeros(this), [shadow, ...range]);
  veil(target, native.veiled(this), contentOf(this) && contentOf(viewOf(target)) && shadow);
  return count;
};

const inspecting = (inspect) => function (...args) {
  const masked = core.settings.mask && native.veiled(this);
  return masked ? native.opaque(masked) : apply(inspect, this, args);
};

library.adapt('buffer', {
  after({ Buffer }) {
    core.replace(Buffer, 'concat', concatenating);
    core.replace(Buffer.prototype, 'copy', copying);
    core.replace(Buffer.prototype, Symbol.for('nodejs.util.inspect.custom'), inspecting);
  },
});

// Gives a test of whether the views, which a job is to read, still hold what they hold now.
function watch(views) {
  const { compare } = library.require('buffer').Buffer;
  const known = views.filter((view) => !native.veiled(view));
  const copies = known.map((view) => view.slice());
  return () => known.every((view, i) => compare(view, copies[i]) === 0);
}

module.exports = { viewOf, contentOf, veil, hideLength, watch };
