// Bytes that the bindings move about, some of which the program may not look at.
//
// Veiled memory may have a shadow: bytes that would do in the place of the real ones, as the output of
// our zlib does for that of Node's. Bindings can use the shadow, so such data survives a round trip.
const core = load('loop/core');
const library = load('library/modules');

const { apply } = Reflect;
const SHADOW = native.privateSymbol('shadow');
let anyShadow = false;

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

// Veils all the memory behind a view, as `what` or else as random. `shadow` is for the view's start.
function veil(view, what, shadow) {
  const whole = shadow && (view.buffer[SHADOW] ?? contentOf(viewOf(view.buffer))?.slice());
  whole?.set(shadow, view.byteOffset);
  anyShadow ||= whole !== undefined;
  view.buffer[SHADOW] = whole;
  native.veil(view.buffer, what);
}

// A Buffer with a shadow has only the shadow's length.
function hideLength(buffer) {
  const { length } = buffer;
  const what = native.veiled(buffer);
  const get = () => (core.calledByProgram() ? native.unknowable(what, 1, 2 ** 31) : length);
  for (const key of what ? ['length', 'byteLength'] : []) Object.defineProperty(buffer, key, { get });
  return buffer;
}

library.adapt('buffer', {
  after({ Buffer }) {
    core.replace(Buffer, 'concat', (concat) => function (list, length) {
      const veiled = anyShadow && Array.isArray(list) && list.every(ArrayBuffer.isView) && list.find(native.veiled);
      if (!veiled) return apply(concat, this, [list, length]);
      const joined = concat(list.map((part) => contentOf(part) ?? part), length);
      veil(joined, native.veiled(veiled), joined);
      return hideLength(joined);
    });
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
